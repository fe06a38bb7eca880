# Each test_TOPIC.c is one Check program: `meson test -C build TOPIC`.
check_dep = dependency('check')

support = static_library(
  'support',
  'describe.c',
  'forgery.c',
  'harness.c',
  'picture.c',
  'position.c',
  'random_play.c',
  'reading.c',
  dependencies: [check_dep, sto_dep.partial_dependency(includes: true, sources: true)],
)

# Only in a static library can a test reach inner functions, and calls to the system.
open_dep = sto_static_dep

topics = [
  'arguments',
  'batch',
  'bots',
  'bots_characters',
  'bots_judgement',
  'bots_ratings',
  'buffers',
  'cards',
  'cases',
  'constants',
  'deals',
  'events',
  'faults',
  'fixtures',
  'game',
  'hash',
  'impossible_saves',
  'invariants',
  'json',
  'own_memory',
  'positions',
  'record_files',
  'record_notes',
  'record_text',
  'records',
  'referee',
  'rules',
  'rules_faults',
  'saves',
  'scoring',
  'shuffle',
  'spellings',
  'stock',
  'table_rules',
  'turns',
  'typed_moves',
  'view_memory',
  'views',
]

programs = {'chacha': [open_dep], 'shortcuts': [open_dep]}
foreach topic : topics
  programs += {topic: [sto_dep]}
endforeach
if cc.has_header('pthread.h')
  programs += {'threads': [sto_dep, dependency('threads')]}
endif
wrap = '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=syscall'
# Link-time optimisation would get around --wrap.
if host_machine.system() == 'linux' and not get_option('b_lto')
  programs += {'system_faults': [open_dep, declare_dependency(link_args: wrap)]}
endif

foreach topic, dependencies : programs
  test(
    topic,
    executable(
      'test_' + topic,
      'test_@0@.c'.format(topic),
      c_args: '-DPROJECT_VERSION="@0@"'.format(meson.project_version()),
      link_with: support,
      dependencies: [check_dep, dependencies],
    ),
    args: topic,
    workdir: meson.current_source_dir(),
    suite: topic == 'threads' ? ['library', 'threads'] : 'library',
    timeout: 0,
  )
endforeach

# Each public header compiles alone, as C99 and as C++.
languages = {'c': ['c', 'c99']}
if add_languages('cpp', required: false, native: false)
  languages += {'cpp': ['c++', 'c++11']}
endif
foreach language, dialect : languages
  compiler = meson.get_compiler(language)
  if compiler.get_argument_syntax() == 'gcc'
    test(
      'headers_' + language,
      find_program('env'),
      args: [
        compiler.cmd_array(),
        ['-fsyntax-only', '-pedantic-errors', '-Wall', '-Wextra', '-Werror'],
        ['-x', dialect[0], '-std=' + dialect[1]],
        sto_headers,
      ],
      suite: 'library',
      timeout: 0,
    )
  endif
endforeach
