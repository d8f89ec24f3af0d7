## Palabras de todas las respuestas

chance = Probabilidad
decimal = Decimal
fraction = Fracción
mean = Media
tie = Empate
ways = Casos
exact = Exacta
observed = Observada
tries = Intentos
what-tries = El número de intentos
one-in = uno entre { $number }
impossible = imposible
certain = seguro
from-to = { $low } a { $high }
list-and = { $first } y { $last }
long-count = { $digits } ({ $length } cifras)

## Números y límites

error-bad-count = { $what } debe ser un entero de { $least } en adelante, y «{ $text }» no lo es.
error-bad-choice = «{ $text }» no es una de las posibilidades: { $choices }.
error-not-a-number = «{ $text }» no es un número. Escríbelo como 3/5, 0,6 o 60%.
error-too-deep = Aquí hay más de { $limit } niveles de anidamiento. Usa menos paréntesis.
error-number-too-large = Hay un número demasiado grande: los enteros llegan hasta 9223372036854775807.
error-fraction-too-long = Aquí hay una fracción demasiado larga: su denominador puede tener unas 4900 cifras. Usa una potencia menor, o redondéala.
error-outcome-too-large = Esto puede dar un resultado mayor que 9007199254740992, y otros programas perderían cifras. Usa números más pequeños.
error-too-many-outcomes = Esto podría tener más de { $limit } resultados distintos, que es el límite. Pide algo más pequeño.
error-too-much-memory = Harían falta unos { $megabytes } MB de memoria, y el límite es de { $limit } MB. Pide algo más pequeño.
error-too-much-work =
    .terminal = Esto tardaría unos { $seconds } s, mucho más que el límite de { $limit } s. Pide algo más pequeño o sube el límite.
    .page = Esto tardaría unos { $seconds } s, demasiado para una página. Pide algo más pequeño.
error-stopped = El cálculo se detuvo antes de terminar.
error-data-too-long = Los datos exactos ocuparían más de { $limit } MB, demasiado para una página. La línea de órdenes puede escribirlos en un archivo.

