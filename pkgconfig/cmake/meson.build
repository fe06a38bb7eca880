# Meson's own cmake module is not used, since it needs CMake at build time.
fs = import('fs')
package_dir = get_option('libdir') / 'cmake' / 'sto'
package = configuration_data({
  'version': meson.project_version(),
  'major': meson.project_version().split('.')[0],
  'pointer_size': cc.sizeof('void *'),
  'packagedir': get_option('prefix') / package_dir,
  'static': '',
  'shared': '',
  'import': '',
})
foreach directory : ['bindir', 'includedir', 'libdir']
  package.set(directory, get_option('prefix') / get_option(directory))
endforeach

if get_option('default_library') != 'shared'
  package.set('static', fs.name(sto_static.full_path()))
endif
if get_option('default_library') != 'static'
  package.set('shared', fs.name(sto_shared.full_path()))
  if host_machine.system() in ['windows', 'cygwin']
    package.set('import', cc.get_argument_syntax() == 'msvc' ? 'sto.lib' : 'libsto.dll.a')
  endif
endif

foreach name : ['sto-config.cmake', 'sto-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    configuration: package,
    install_dir: package_dir,
  )
endforeach
