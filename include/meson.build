sto_include = include_directories('.')

sto_headers = files(run_command('sh', '-c', 'cd "$0" && ls sto/*.h', meson.current_source_dir(), check: true).stdout().split())

if install_library
  install_headers(sto_headers, subdir: 'sto')
endif
