no-plus-one: {did: {en: dropped the +1, zh: 漏了加 1}, why: The first position counts too.}
no-filters: {did: left out the filters, why: Each filter gives a map., credit: 0.5}
in-bits: {did: counted bits, why: A byte is 8 bits.}
added: {did: added the factors, why: They multiply.}
not-halved: {did: did not halve, why: Halve it.}
doubled: {did: doubled the second, why: Take it once.}
no-bias: {did: left out the bias, why: Each unit has one.}
