# pkg-config splits a path at a space, unless that is escaped.
configure_file(
  input: 'sto.pc.in',
  output: 'sto.pc',
  configuration: {
    'prefix': get_option('prefix').replace(' ', '\\ '),
    'includedir': '${prefix}' / get_option('includedir').replace(' ', '\\ '),
    'libdir': '${prefix}' / get_option('libdir').replace(' ', '\\ '),
    'version': meson.project_version(),
  },
  install_dir: get_option('libdir') / 'pkgconfig',
)
