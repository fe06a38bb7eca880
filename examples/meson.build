sto32 = executable('sto32', 'sto32.c', dependencies: sto_dep)
sto52 = executable('sto52', 'sto52.c', dependencies: sto_dep)
