## La lectura

read-numbers = cero un dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte
read-roll = tira { $dice }
read-add = súmalos
read-steps = { $first } y { $last }
read-check = comprueba si { $test }
read-work-out = toma { $value }
read-let = { $name } es { $value }
read-name = «{ $name }»
read-dice =
    { $count } { $n ->
        [1] dado
       *[other] dados
    } de { $s ->
        [1] una cara
       *[other] { $sides } caras
    }
read-fate-dice =
    { $count } { $n ->
        [1] dado
       *[other] dados
    } Fate (-1, 0 o 1)
read-coins =
    { $n ->
        [1] una moneda
       *[other] { $count } monedas
    } (1 si sale cara)
read-listed-dice =
    { $count } { $n ->
        [1] dado
       *[other] dados
    } con caras { $faces }
read-weight = { $faces } (peso { $weight })
read-group = por separado los totales de { $members }
read-repeated = { $value }, { $times } veces
read-mixed = { $pools } juntos
read-keep-highest =
    quédate con { $n ->
        [1] el más alto
       *[other] los { $count } más altos
    }
read-keep-lowest =
    quédate con { $n ->
        [1] el más bajo
       *[other] los { $count } más bajos
    }
read-keep-middle =
    quédate con { $n ->
        [1] el del medio
       *[other] los { $count } del medio
    }
read-drop-highest =
    descarta { $n ->
        [1] el más alto
       *[other] los { $count } más altos
    }
read-drop-lowest =
    descarta { $n ->
        [1] el más bajo
       *[other] los { $count } más bajos
    }
read-reroll-once = repite una vez los que saquen { $point }
read-reroll = repite sin límite los que saquen { $point }
read-explode = tira un dado extra cada vez que uno saque { $point }
read-compound = vuelve a tirar y suma al mismo dado cada vez que saque { $point }
read-penetrate = tira un dado extra que vale uno menos cada vez que uno saque { $point }
read-explode-once = tira un solo dado extra por cada uno que saque { $point }
read-raise = sube cada uno a un mínimo de { $value }
read-cap = limita cada uno a un máximo de { $value }
read-count = cuenta los que saquen { $point }
read-deduct = resta uno por cada uno que saque { $point }
read-lowest-face = su cara más baja
read-highest-face = su cara más alta
read-point =
    { $is ->
        [less] menos de { $value }
        [most] { $value } o menos
        [more] más de { $value }
        [least] { $value } o más
        [unequal] algo distinto de { $value }
       *[equal] { $value }
    }
read-compare =
    { $left } { $is ->
        [less] es menor que
        [most] es como mucho
        [more] es mayor que
        [least] es al menos
        [unequal] no es
       *[equal] es
    } { $right }
read-plus = más
read-minus = menos
read-times = por
read-divided = entre
read-remainder = módulo
read-power = elevado a
read-if = { $cases }, y si no, { $no }
read-not-zero = { $value } no es 0
read-abs = el valor absoluto de { $value }
read-min-of = el menor entre { $value }
read-max-of = el mayor entre { $value }
read-floor = { $value }, redondeado hacia abajo
read-ceil = { $value }, redondeado hacia arriba
read-round = { $value }, redondeado al entero más cercano
read-largest-set = el mayor número de iguales entre { $H }
read-longest-straight = la escalera más larga entre { $H }
read-duel = las parejas que ganan sin empate { $A } contra { $B }, ordenados de mayor a menor

## Tiradas recortadas

less-than = menos del { $bound }
all-but = seguro, salvo un { $bound } como mucho
upwards = { $low } en adelante
downwards = { $high } hacia abajo
chart-is-cut = Las probabilidades de este gráfico son estimaciones.

## Al tirar

dice-shown = Dados
legend-dropped = (2) se descartó.
legend-rerolled = 1↻ se repitió.
legend-extra = !4 es un dado extra.
legend-compounded = +4 se sumó a un dado que explotó.
legend-changed = 6→9 sacó 6 y vale 9.

## Notas

note-strict-comparison = Aquí > y < son estrictos. En Roll20 incluyen el número.
note-separate-dice = Con ! cada dado extra se guarda o se descarta por separado. Quizá quieras sumarlo antes al dado que explotó.
note-explode-point = La comparación indica qué dados explotan, y después se suman. Quizá quieras contarlos.
note-fraction-kept = No se redondea nada, así que esta división da fracciones. Muchos juegos redondean hacia abajo.
note-never-holds = Donde falta una respuesta, su condición no puede cumplirse con esos valores.
# Un solo código, para las explosiones y para las llamadas que se cortan.
note-depth-reached = { $cut }
explosions-cut = Las explosiones no tienen fin, así que cada cadena se sigue hasta la profundidad { $depth }. De ahí salen el gráfico y las cifras con ≈, y ninguna probabilidad se desvía más del { $bound }.
    .terminal = Para cortar antes las cadenas, usa --depth.
    .page = Para cortar antes las cadenas, usa «{ explosion-depth }».

## Rechazos

what-depth = La profundidad
what-rolls = El número de tiradas
error-missing-sign = Aquí falta un { $wanted }.
error-bad-name = Un nombre empieza por una letra, y no puede ser un dado, let, pool ni una función como max. Un ejemplo es let a = d20; a + a.
name-is-a-die = «{ $name }» no puede ser un nombre, porque ya significa { $die ->
        [dc] una moneda, igual que d6 significa un dado
        [df] un dado Fate
        [d] un dado, como en d(6)
       *[other] un dado
    }. Elige otro nombre.
error-wrong-arguments = El número de argumentos de { $name }() debe ser { $wanted }, separados por comas.
error-too-few-arguments = { $name }() necesita dos argumentos o más, separados por comas. Para el mejor o el peor dado de una tirada, usa kh1 o kl1.
error-chained-comparison = Las comparaciones no se encadenan. Da nombre a la tirada y une las dos, como en let a = d6; 1 < a and a < 5.
error-stray-range = Aquí no puede ir un rango. Una pregunta admite dos barridos, como (1..10)d6; un dado o un mazo pueden enumerar caras, como d{"{"}1..6{"}"}; y un for puede recorrer números.
error-bad-face = Una cara es un número como 3, 2.50 o 1/3, un intervalo de enteros como 1..6, una palabra como "acierto" o una tupla como (1, 0).
error-negative-face-weight = El peso de una cara no puede ser negativo.
error-not-a-pool = Esto es un solo número, y hace falta una mano: dados sueltos, como 5d6 o pool(3d6, 2d8), o cartas. Pon fuera el bonificador o el recuento.
error-group-not-dice = Los totales de un grupo no se pueden repetir ni explotar. Pon el modificador en los dados de dentro, o usa pool().
error-missing-compare-point = Indica qué dados se cuentan, sin espacios, como en cs>=8.
error-deduct-without-count = Los fallos se restan de un recuento de éxitos, como en 6d10cs>=7df1. Para contarlos solos, usa cf.
error-counted-twice = Los dados se cuentan una vez, y después un solo df puede restar los fallos. Para dos recuentos, da nombre a los dados y usa count() dos veces.
error-count-or-total = Los programas de dados no coinciden en esto: puede contar los dados que lo cumplen o comparar su total.
error-reroll-how-often = Los programas de dados no coinciden con r: en Foundry repite una vez, y en Roll20 hasta que salga otra cosa.
error-multiply-or-explode = Esta x puede multiplicar, o hacer explotar con ese número.
error-explode-or-unequal = Esto puede ser una explosión o significar «distinto de».
error-decimal-comma = Esta coma puede ser decimal o dar paso a otra cara.
error-no-face-matches = Ninguna cara del dado cumple esto, así que no haría nada. Para comparar el total, pon un espacio antes de la comparación.
error-every-face-matches = Todas las caras cumplen esto, así que no acabaría nunca. Deja fuera al menos una.
error-division-by-zero = Esto puede dar una división entre 0. Evita el 0 en el divisor con max() o if().
error-fractional-power = Un exponente debe ser entero. Redondéalo con floor(), ceil() o round().
error-may-be-fractional = Esto puede ser una fracción, y aquí debe ser entero. Redondéalo con floor(), ceil() o round().
error-negative-count = Este número de dados puede ser negativo. Usa max() para dejarlo en 0.
error-not-constant = El número de un modificador no puede ser aleatorio. Da antes nombre a la tirada, como en let k = d3; 4d6kh(k).
error-too-many-modifiers = Unos dados admiten hasta { $limit } modificadores.
error-too-many-dice = Esto tiene más de { $limit } dados. Usa menos.
error-too-many-explosions = Las cadenas de explosiones se siguen hasta { $limit } tiradas extra, y esto necesita más. Pon una profundidad menor, o haz que exploten menos caras.
error-sweep-too-long = Un barrido genera hasta { $limit } tiradas. Usa un rango más corto.

error-never-holds = Esto no puede cumplirse nunca, así que no queda nada que contar.
error-too-few-cards = Se sacan { $wanted } de una mano de solo { $cards }.
error-no-tries = Una simulación necesita al menos un intento.
