project(
  'sto',
  'c',
  version: '1.0.0',
  meson_version: '>=1.0.0',
  default_options: [
    'buildtype=release',
    'c_std=c11',
    'cpp_std=c++11',
    'default_library=both',
    'warning_level=3',
  ],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  language: 'c',
)

# Debug builds check the engine against itself, and abort if it disagrees.
if get_option('debug')
  add_project_arguments('-DSTO_DEBUG', language: 'c')
endif

# A Python wheel carries the library inside its module, and nothing else.
install_library = not get_option('python')

subdir('include')
subdir('lib')

if install_library
  subdir('pkgconfig')
  subdir('pkgconfig/cmake')
endif
if get_option('python')
  subdir('bindings/python')
endif
if get_option('examples')
  subdir('examples')
endif
if get_option('tests')
  subdir('tests')
  subdir('tests/benchmarks')
endif
if get_option('docs')
  subdir('docs')
endif
