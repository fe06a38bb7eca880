check_dep = dependency('check')

support = static_library(
  'support',
  'harness.c',
  include_directories: sto_include,
  dependencies: check_dep,
)
support_dep = declare_dependency(link_with: support, dependencies: check_dep)

foreach topic : [
  'cards',
]
  program = executable('test_' + topic, 'test_@0@.c'.format(topic), dependencies: [support_dep, sto_dep])
  test(topic, program, args: topic, suite: 'library', timeout: 0)
endforeach
