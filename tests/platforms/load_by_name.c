/* Finds the library on Windows as C# and LuaJIT do. */
#include <windows.h>

int main(void)
{
    HMODULE library = LoadLibraryA("sto");
    return library == NULL || GetProcAddress(library, "sto_version") == NULL;
}
