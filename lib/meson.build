sto_sources = files(run_command('sh', '-c', 'cd "$0" && ls *.c', meson.current_source_dir(), check: true).stdout().split())

# On x86, gcc's inline code for clearing or copying a game is slower than libc's.
tuning = cc.get_supported_arguments('-mstringop-strategy=libcall')

# The two libraries are compiled apart, since only the shared one marks its exports.
if get_option('default_library') != 'shared'
  sto_static = static_library(
    'sto',
    sto_sources,
    include_directories: sto_include,
    c_args: tuning,
    gnu_symbol_visibility: 'hidden',
    install: install_library,
  )
  sto_library = sto_static
endif

if get_option('default_library') != 'static'
  export_list = meson.current_source_dir() / 'sto.map'
  sto_shared = shared_library(
    'sto',
    sto_sources,
    include_directories: sto_include,
    c_args: [tuning, '-DSTO_BUILD_SHARED'],
    gnu_symbol_visibility: 'hidden',
    link_args: host_machine.system() == 'linux' ? ['-Wl,--version-script=' + export_list] : [],
    link_depends: export_list,
    version: meson.project_version(),
    install: install_library,
  )
  sto_library = sto_shared
endif

sto_dep = declare_dependency(link_with: sto_library, include_directories: sto_include)
if get_option('default_library') == 'both'
  static_dep = declare_dependency(link_with: sto_static, include_directories: sto_include)
  meson.override_dependency('sto', sto_dep, static: false)
  meson.override_dependency('sto', static_dep, static: true)
else
  meson.override_dependency('sto', sto_dep)
endif
