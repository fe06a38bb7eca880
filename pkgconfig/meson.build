configure_file(
  input: 'sto.pc.in',
  output: 'sto.pc',
  configuration: {
    'prefix': get_option('prefix'),
    'includedir': '${prefix}' / get_option('includedir'),
    'libdir': '${prefix}' / get_option('libdir'),
    'version': meson.project_version(),
  },
  install_dir: get_option('libdir') / 'pkgconfig',
)
