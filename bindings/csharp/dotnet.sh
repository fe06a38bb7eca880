# shellcheck shell=sh
# Puts the .NET SDK on the PATH, quiet and with no server left running. It needs scripts/need.sh.

if ! command -v dotnet >/dev/null; then
    DOTNET_ROOT=$(conda_prefix dotnet-sdk=8)/lib/dotnet
    # The SDK would look for ICU among the system's libraries, and not conda-forge's.
    export DOTNET_ROOT PATH="$DOTNET_ROOT:$PATH" DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
fi
export DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
