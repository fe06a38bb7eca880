paths = {
  'prefix': get_option('prefix'),
  'includedir': '${prefix}' / get_option('includedir'),
  'libdir': '${prefix}' / get_option('libdir'),
}

# pkg-config reads a path as a shell would. Escaping comes last, since `/` turns backslashes around.
values = {'version': meson.project_version()}
foreach name, path : paths
  foreach special : [' ', '\'', '"', '#']
    path = path.replace(special, '\\' + special)
  endforeach
  values += {name: path}
endforeach

configure_file(
  input: 'sto.pc.in',
  output: 'sto.pc',
  configuration: values,
  install_dir: get_option('libdir') / 'pkgconfig',
)
