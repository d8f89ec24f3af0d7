## Árboles

tree = Diagrama de árbol
tree-of = Diagrama de árbol de { $roll }
tree-no-stages = En { $roll } no se tira nada, así que no tiene árbol.
tree-product = Producto
tree-leaves = Hojas
tree-not = no { $name }
tree-caption = Cada rama lleva su probabilidad, dado el camino anterior. Al multiplicar a lo largo de un camino sale la probabilidad de su hoja.
tree-marks = Las hojas favorables van en negrita.
tree-marks-in-text = ► señala las hojas favorables.
tree-struck = Las que la condición descarta van tachadas.
tree-struck-in-text = ✗ señala las que la condición descarta.
tree-leaf-counts = favorable
tree-leaf-ruled-out = descartada
tree-letter = Llamamos { $letter } a: { $what }.
tree-given = se cumple la condición
tree-result-is = resultado { $value }
tree-total = Probabilidad total
tree-sum = La suma de los caminos
tree-bayes = Teorema de Bayes
tree-table = Tabla de contingencia
tree-independent = «{ $first }» y «{ $second }» son independientes: cada casilla es el producto de sus dos totales.
tree-stages-independent = Las dos etapas son independientes: cada celda es el producto de sus dos totales.
tree-dependent = «{ $first }» y «{ $second }» no son independientes: { $both }, pero { $product }.
error-too-many-leaves = Un árbol admite { $limit } hojas, y este tiene más al llegar a «{ $stage }». Deja en cada etapa solo lo que importa de su tirada, como una prueba o un recuento: let alto = d20 > 10 tiene dos ramas, y let tirada = d20 tiene veinte.
error-too-many-trees = Hay más de { $limit } respuestas, cada una con su árbol. Pide menos, o da un solo valor a cada rango.

## Distribuciones con nombre

explain-working = El desarrollo: { $what }
explain-binomial = Sea X el número de éxitos en { $tries } intentos independientes, cada uno con probabilidad { $chance }. X sigue una binomial, { $law }, y C(n, k) es el número de maneras de elegir k intentos entre n.
explain-wait = Sea X el número de intentos hasta el primer éxito, cada uno con probabilidad { $chance }. X sigue una geométrica: vale k cuando fallan k − 1 intentos y acierta el siguiente.
explain-failures = Sea X el número de fallos antes del primer éxito, si cada intento tiene probabilidad { $chance }. X sigue una geométrica: vale k cuando fallan k intentos y acierta el siguiente.
explain-sum = Es una suma de dados independientes.
normal-heading = La aproximación normal
normal-curve = Sea Y la variable normal con la media del resultado X, { $mean }, y su desviación típica, { $deviation }. La corrección por continuidad lleva cada extremo medio paso hacia fuera, y Z es la normal estándar.
normal-is-fit = Aquí np = { $successes } y nq = { $failures }. Ambos llegan a { $least }, como pide la regla habitual.
normal-is-poor = Aquí np = { $successes } y nq = { $failures }. La regla habitual pide que ambos lleguen a { $least }, así que la aproximación no es de fiar.
normal-too-high = La probabilidad exacta es { $exact }, así que la aproximación se pasa en { $points } puntos porcentuales.
normal-too-low = La probabilidad exacta es { $exact }, así que la aproximación se queda corta en { $points } puntos porcentuales.

## Percentiles

percentile = Percentil { $percent }
percentile-open = La raya indica un percentil que la estimación no permite decidir.
error-bad-percentile = Un percentil es un número de 0 a 100, como 90 o 97,5, y «{ $text }» no lo es.
error-percentile-of-words = Solo los números tienen percentiles, y estos resultados son palabras o tuplas. Pregunta por un número.

## Buscar un valor

search-first-whole = Es el primer número entero del rango
search-crossing = Es un valor
search-chance =
    { $how } con el que la probabilidad de «{ $title }» { $way ->
        [down] baja a { $reach } o menos
       *[up] llega a { $reach }
    }.
search-mean =
    { $how } con el que la media de «{ $title }» { $way ->
        [down] baja a { $reach } o menos
       *[up] llega a { $reach }
    }.
search-ends-fall-short = La respuesta queda al mismo lado de { $reach } en los dos extremos: es { $first } con { $low }, y { $last } con { $high }. Busca en un intervalo más amplio o, si sube y baja entre medias, en uno más estrecho.
search-fell-short = La respuesta no llega a { $reach }: vale { $first } con { $low }, y { $last } con { $high }. Busca en un rango más amplio, o cambia otro valor.
error-not-reached = La respuesta no llega a eso: va de { $first } a { $last }. Busca en un rango más amplio.
error-bad-search = Indica un valor y el rango donde buscarlo, como en n=1..100 o p=0.05..0.2. «{ $text }» no tiene esa forma.
error-search-of-several = Una búsqueda admite una sola pregunta. Quita las demás.
error-search-in-sweep = Una búsqueda no admite un rango en otro sitio. Dale a ese un solo valor.
error-no-figure = Una búsqueda necesita una probabilidad o una media, y de esta respuesta no se conoce ninguna. Pregunta por una prueba o un número.
error-too-many-steps = La respuesta no llega a eso en los primeros { $limit } enteros del rango. Empieza más cerca.
error-too-close-to-tell = Con { $at }, la respuesta es una estimación tan próxima al valor que no se sabe a qué lado queda. Busca un valor algo mayor o menor.
error-unknown-answer = Ninguna respuesta se llama «{ $text }». Da su etiqueta, o su número del 1 al { $count }.
error-reach-is-a-chance = Esta respuesta es una probabilidad, así que puede llegar a una como 90%, 0,9 o 9/10. «{ $text }» no lo es.
error-reach-is-a-mean = Esta respuesta es un número, así que se busca su media, que no es un porcentaje. Escribe un número, o pide la probabilidad de una condición.

## ¿Está equilibrado este dado?

fit-question =
    { $count ->
        [one] { $roll }, 1 lanzamiento
       *[other] { $roll }, { $count } lanzamientos
    }
fit-usual = nada raro
fit-too-soon = aún son pocos lanzamientos
fit-means-too-soon = Con tan pocos lanzamientos no se puede ver casi nada. Lanza más veces.
fit-unusual = algo raro
fit-very-unusual = muy raro
fit-sentence = De todas las series sin trampa con otros tantos lanzamientos, el { $chance } se aleja de lo esperado al menos tanto como esta. { $meaning }
fit-means-no-doubt = Así que estos lanzamientos no dan motivo para dudar de que esté equilibrado. Tampoco lo demuestran: un sesgo pequeño solo se nota con muchos.
fit-means-some-doubt = Es algún motivo para dudar de que esté equilibrado, aunque hasta una de cada veinte series sin trampa sale así. Compruébalo con una serie nueva.
fit-means-doubt = Es un buen motivo para dudar de que esté equilibrado, o de cómo se lanzó y se contó. No es la probabilidad de que lo esté, y entre muchas series alguna saldrá así.
fit-statistic = Estadístico de Pearson
fit-exact = Probabilidad exacta (p)
fit-approximate = Aproximación ji cuadrado
fit-freedom = Grados de libertad
fit-only-approximate = La probabilidad exacta es demasiado larga de contar, así que solo se da la aproximación.
fit-few-throws = Algún resultado se espera menos de 5 veces, así que la aproximación puede fallar bastante.
fit-observed = Observado, O
fit-expected = Esperado, E
fit-share = Parte de los lanzamientos
what-count = Cada recuento
note-no-throws = Aún no se ha contado ningún lanzamiento.
    .terminal = Da un recuento por resultado, en este orden, después de --observed.
    .page = Toca cada resultado según vaya saliendo.
error-wrong-counts = Hay { $outcomes } resultados posibles y { $counts } recuentos. Da un recuento por resultado, en el orden del gráfico, con 0 para los que no salieron.
error-no-throws-counted = Todos los recuentos son 0. Cuenta antes algunos lanzamientos.
error-one-outcome = Esto tiene un solo resultado, así que no hay nada que comparar. Pregunta por un dado, como d6.
error-fit-of-several = Los recuentos van con una sola respuesta. Quita las demás, y cualquier rango.
error-fit-of-an-estimate = Los recuentos necesitan probabilidades exactas con un último resultado. Agrupa los raros, como en min(d6!, 7).
error-fit-too-wide = Los recuentos admiten { $limit } resultados como mucho. Agrúpalos, como en ceil(d10000 / 100).

## Calculadoras

error-values-clash = { $why }
error-too-many-digits = Hay un número de más de { $limit } cifras, que es el límite. Usa números más pequeños.
