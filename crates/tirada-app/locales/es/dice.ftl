## La respuesta

condition-exactly = exactamente { $target }
condition-at-least = al menos { $target }
condition-at-most = como mucho { $target }
condition-more-than = más de { $target }
condition-less-than = menos de { $target }
condition-between = entre { $low } y { $high }
chance-of = Probabilidad de sacar { $condition }
on-average = { $mean } de media, de { $range }
roll = Tirada
total = Total
favourable-ways = Casos favorables
total-ways = Casos posibles
standard-deviation = Desviación típica
deviation = Desviación
median = Mediana
most-likely = Lo más probable
many-modes = { $count } totales, de { $low } a { $high }
range = Rango
observed-mean = Media observada
exact-mean = Media exacta
first-of-sweep = La primera de { $count } tiradas: { $reading }
note-condition-on-test = Una prueba da 1 para sí y 0 para no, y la condición no los distingue. Por eso, de una prueba se muestra la probabilidad del sí.
against = { $first } contra { $second }
evenly-matched = están igualadas
same-odds = tienen las mismas probabilidades
more-often-higher = { $roll } lleva ventaja
is-higher = Gana { $roll }

## El gráfico

too-many-to-chart = Más de { $limit } tiradas no se distinguen en un solo gráfico de sus totales.
    .page = Compara menos, o elige una condición en «{ condition }» para ver su probabilidad en cada una.
many-rolls = { $count } tiradas
view-at-least = Al menos
view-at-most = Como mucho
rows-binned = Cada fila reúne { $width } resultados.
rows-stepped = Las filas van de { $width } en { $width }.
tails-folded = Los resultados más raros se juntan en los extremos.
all-lists-every-row =
    .terminal = Con --all se ven todos.

## La explicación

explain-heading = Cómo se cuenta { $roll }, { $condition }
explain-total = Los dados pueden caer de { $product } maneras, todas igual de probables.
explain-none = Ninguna es favorable: el total siempre está entre { $low } y { $high }.
explain-rolls =
    { $count ->
        [one] Solo una es favorable: { $rolls }.
       *[other] De ellas, { $count } son favorables: { $rolls }.
    }
explain-grid = Un dado va en las filas y el otro en las columnas. Cada casilla es su total, y las favorables están marcadas.
explain-exactly = El total más bajo es { $start }. Para llegar a { $target }, hay que repartir { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    } más entre los dados ({ $dice } en total).
explain-at-most = El total más bajo es { $start }. Para no pasar de { $target }, se puede repartir hasta { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    } más entre los dados ({ $dice } en total).
explain-at-least = El total más alto es { $start }. Para no bajar de { $target }, se puede quitar hasta { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    } a los dados ({ $dice } en total).
explain-method = La primera fila cuenta todas las formas de hacerlo, como si las caras de un dado no se acabaran. Las siguientes restan las formas en que un dado concreto se pasa de su última cara, vuelven a sumar aquellas en que se pasan dos, y así sucesivamente: es el principio de inclusión y exclusión. C(n, k) es el número de formas de elegir k cosas entre n.
explain-overfull = Se pasan
explain-term = Término
explain-other-terms = los demás términos
explain-difference = Los casos favorables son la diferencia: { $upper } − { $lower } = { $ways }.
explain-end = Así que la probabilidad es de { $ways } entre { $total }, un { $percent }.
explain-only-sums = La cuenta se desarrolla paso a paso para sumas de dados corrientes, para una clase de carta en una extracción y para un given. { $roll } es algo más que eso.

## Rechazos

error-empty-roll = Falta la tirada. Escribe cuántos dados, una d y cuántas caras.
error-unexpected = «{ $found }» no significa nada aquí. Una tirada se escribe así: 2d6 + 3, 4d6kh3 o 10d10cs>=8.
error-missing-sides = Después de la d va el número de caras.
error-no-sides = Un dado necesita al menos una cara.
error-not-whole = Aquí va un número entero, sin decimales ni separadores.
error-missing-value = Aquí falta un dado o un número.
error-missing-operator = Antes de esto falta un signo, como + o -.
error-unclosed = Este { $bracket } no se cierra.
error-unopened = Este { $bracket } no cierra nada.
error-split-roll = «{ $piece }» parece un trozo de otra tirada. Una tirada con espacios va entre comillas.
error-bad-target = El objetivo debe ser un número, como 7, 2,5 o 1/3, y «{ $text }» no lo es.
error-backward-range = Un rango va de menor a mayor, y este va de { $low } a { $high }. Cámbialos de orden.

