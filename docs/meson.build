doxyfile = configure_file(
  input: 'Doxyfile.in',
  output: 'Doxyfile',
  configuration: {
    'version': meson.project_version(),
    'source': meson.project_source_root(),
    'output': meson.current_build_dir(),
  },
)

custom_target(
  'docs',
  input: doxyfile,
  output: 'html',
  command: [find_program('doxygen'), '@INPUT@'],
  build_always_stale: true,
  install: true,
  install_dir: get_option('datadir') / 'doc' / 'sto',
)
