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
  'soname': '',
})
foreach directory : ['bindir', 'includedir', 'libdir']
  package.set(directory, get_option('prefix') / get_option(directory))
endforeach

if has_static
  package.set('static', fs.name(sto_static.full_path()))
endif
if has_shared
  package.set('shared', fs.name(sto_shared.full_path()))
  # Meson does not tell these two names, so they follow its own rules.
  if system in ['windows', 'cygwin']
    like_msvc = cc.get_linker_id() in ['link', 'lld-link', 'xilink', 'optlink']
    package.set('import', like_msvc ? 'sto.lib' : 'libsto.dll.a')
  elif package.get('shared') == 'libsto.so.' + meson.project_version()
    package.set('soname', 'libsto.so.' + package.get('major'))
  elif package.get('shared') == 'libsto.so'
    package.set('soname', 'libsto.so')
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
