python = import('python').find_installation(pure: false)

python.install_sources(
  'sto/__init__.py',
  'sto/_cards.py',
  'sto/_enums.py',
  'sto/_error.py',
  'sto/_game.py',
  'sto/_handle.py',
  'sto/_native.py',
  'sto/_playable.py',
  'sto/_record.py',
  'sto/_rules.py',
  'sto/py.typed',
  subdir: 'sto',
)

# The package loads this with ctypes. It has one name on every platform, with a suffix that
# `import` does not take for an extension module's.
shared_module(
  'sto_python',
  sto_sources,
  include_directories: sto_include,
  c_args: '-DSTO_BUILD_SHARED',
  gnu_symbol_visibility: 'hidden',
  name_prefix: 'lib',
  name_suffix: 'bin',
  install: true,
  install_dir: python.get_install_dir() / 'sto',
)
