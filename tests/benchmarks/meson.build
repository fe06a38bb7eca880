# `meson test --benchmark -v` runs these. They report, and never fail on a figure.
benchmark_settings = {
  'c_args': '-D_POSIX_C_SOURCE=200809L',
  'dependencies': [sto_dep, cc.find_library('m', required: false)],
}

benchmark('speed', executable('speed', 'speed.c', 'baseline.c', kwargs: benchmark_settings), timeout: 0)
benchmark('strength', executable('strength', 'strength.c', kwargs: benchmark_settings), timeout: 0)
