# Puts the generated sto.c and sto.h in the library's place. This directory is named sto, so that
# <sto/sto.h> finds the generated header first.
amalgamation = custom_target(
  output: ['sto.c', 'sto.h'],
  command: [find_program('sh'), files('../../../scripts/amalgamate'), '@OUTDIR@'],
  build_always_stale: true,
)

sto_dep = declare_dependency(
  link_with: static_library('sto', amalgamation, c_args: tuning),
  sources: amalgamation[1],
  include_directories: [include_directories('..'), sto_include],
)
sto_static_dep = sto_dep
sto_headers = [amalgamation[1]]
