## La lectura

read-first-of-sweep =
    { $count ->
        [1] Con el primer valor del barrido, { $values }:
       *[other] Con los primeros valores de los barridos, { $values }:
    }
read-given = cuenta solo los casos en que { $test }
read-knowing = sabiendo que { $test }, { $steps }
read-let-until = { $name } es { $value }, y se vuelve a tirar hasta que { $test }
read-let-parts = { $names } son las partes de { $value }
read-heads = una moneda sale cara
read-let-chance = { $name } se cumple con probabilidad { $chance }
read-let-test = { $name } se cumple cuando { $test }
read-roll-again =
    solo { $count ->
        [1] se vuelve
       *[other] se vuelven
    } a tirar { $names } hasta que { $test }
read-if-then = si { $test }, { $steps }
read-with-chance = con probabilidad { $chance }, { $steps }
read-else-with-chance = si no, con probabilidad { $chance }, { $steps }
read-otherwise = { $branches }; si no, { $steps }
read-answer-yes = responde que sí
read-answer-no = responde que no
read-answer-by-chance = responde que sí con probabilidad { $chance }
read-event = ocurre un suceso de probabilidad { $chance }
read-fails = no se cumple { $value }
read-one-if = 1 si { $test }, y si no, 0
read-case-by-chance = { $yes } con probabilidad { $chance }
read-result = el resultado de { $value }
read-outcome = el resultado de estos pasos: { $steps }
read-define = para { $call }, cada vez: { $steps }
read-call = { $name } de { $arguments }
read-block = { $first }; después, { $steps }
read-holds = se cumple { $value }
read-not = no se cumple que { $test }
read-and = y
read-or = o
read-case = { $yes } si { $test }
read-word = «{ $word }»
read-count-even = cuenta los pares
read-count-odd = cuenta los impares
read-compound-penetrate = vuelve a tirar y suma uno menos al mismo dado cada vez que saque { $point }
read-deck = un mazo de { $cards }
read-copies = { $faces } (× { $weight })
read-cards = la baraja de { $N } cartas
read-ranks = los valores de { $H }
read-suits = los palos de { $H }
read-suit = el palo de { $card }
read-draw =
    { $n ->
        [1] una carta sacada
       *[other] { $count } cartas sacadas
    } de { $hand }
read-highest =
    { $n ->
        [1] el más alto
       *[other] los { $count } más altos
    } de { $hand }
read-lowest =
    { $n ->
        [1] el más bajo
       *[other] los { $count } más bajos
    } de { $hand }
read-only = los de { $hand } que muestran { $point }
read-without = { $hand } sin { $others }
read-common = lo que { $hand } comparte con { $others }
read-unique = uno de cada clase entre { $H }
read-sets = los tamaños de los grupos de iguales entre { $H }
read-choose = el número de formas de elegir { $K } de entre { $N }
read-factorial = el factorial de { $N }
read-shuffle = un orden al azar de { $H }
read-at = la parte número { $I } de { $T }
read-named-cards = las cartas { $cards }
read-poker = la fuerza en el póquer de { $H }
read-poker-hand = la clase de mano de póquer de { $H }
read-long-run = el estado, a la larga, de { $CALL }
read-each = { $body } por cada { $target } { $source }
read-each-if = { $body } por cada { $target } { $source } en que { $test }
read-in = de { $hand }
read-from-to = de { $low } a { $high }
read-total = el total de { $hand }
read-how-many = el número de elementos de { $hand }
read-how-many-are = el número de los que muestran { $point } entre { $hand }
read-has = entre { $hand } se puede encontrar { $others }
read-sorted = la lista, de mayor a menor, de { $hand }

## Palabras, tuplas y cuadrículas

result = Resultado
tuple-part = Parte
different-results = Resultados distintos
given-held = Probabilidad de la condición
cannot-be-given = sin respuesta, porque su condición no puede cumplirse
likeliest = lo más probable es { $value }, { $chance }
numbered-part = parte { $number }
only-result = siempre { $value }
likeliest-tied = lo más probable es { $first } o { $last }, { $chance } cada uno
likeliest-several = lo más probable es { $value } u otro de { $others } más, { $chance } cada uno
all-as-likely = { $count } resultados, { $chance } cada uno
likeliest-shown = Estos son los { $shown } más probables de { $count } resultados.
grid-margins = Cada casilla es la probabilidad de las dos cosas a la vez, y un punto marca lo que no puede pasar. Los totales son las probabilidades de cada una por separado.
grid-of-chances = Cada casilla es la probabilidad con los valores de su fila y su columna.
grid-of-means = Cada casilla es la media con los valores de su fila y su columna.
rolled-yes = sí
rolled-no = no
pieces-shown = Lo que salió
took-tries = Hicieron falta { $count } intentos para que se cumpliera la condición. Este es el último.

## La explicación

explain-yes = sí
explain-given = De cada { $total } casos igual de probables, la condición se cumple en { $possible }. Solo esos son posibles ahora, y el resultado es favorable en { $favourable } de ellos. Así que la probabilidad es de { $favourable } entre { $possible }, o { $chance }.
explain-draw = C(n, k) es el número de formas de elegir k cosas entre n. Así, se pueden sacar { $drawn } de { $cards } cartas de C({ $cards }, { $drawn }) = { $total } formas, todas igual de probables. Cada extracción toma algunas de las { $counted } cartas que se cuentan, y el resto de las otras { $others }. Estas son favorables:
explain-counted = Cartas contadas

## Notas

note-other-rollers = { $reading }
note-unknown-word = Se busca la palabra «{ $word }», y nada en la pregunta puede darla. Comprueba cómo está escrita.
spelling = Para eso, escribe { $other }
likely-spelling = Quizá querías escribir { $other }
elsewhere-highlights-critical = Aquí esto cuenta un éxito, como 1 o 0. En Roll20 y rpg-dice-roller solo resalta un crítico, y el dado conserva su valor.
elsewhere-includes-the-number = Aquí > y < son estrictos. En Roll20 incluyen el número.
elsewhere-counts-with-bonus = Aquí esto compara un solo total. Roll20 cuenta los dados que lo cumplen, cada uno con el bonificador.
elsewhere-keeps-matching = Aquí esto se queda con el dado más alto y lo compara. Avrae se queda con todos los que lo cumplen.
elsewhere-rerolls-total = Aquí cada dado se repite por separado. Otros programas repiten el total.
elsewhere-tens-and-units = Aquí esto es un dado con ese número de caras. En muchos juegos es un d6 por cada cifra.
elsewhere-random-count = Aquí la segunda d descarta dados. En AnyDice la primera tirada indica cuántos dados se tiran.
elsewhere-negative-face = Aquí el número se resta del total. Otros programas lo toman por la cara a la que se refiere.
elsewhere-keeps-last = Aquí los modificadores actúan en el orden escrito. En rpg-dice-roller, guardar y descartar va al final.
elsewhere-keeps-from-all = Aquí cada descarte actúa sobre lo que dejó el anterior. En rpg-dice-roller cada uno mira todos los dados.
elsewhere-rerolls-once = Aquí una repetición sigue a la otra, así que un dado puede repetirse dos veces. Avrae y rpg-dice-roller lo repiten una vez como mucho.

## Rechazos

error-word-not-number = Aquí hace falta un número, y esto puede ser la palabra «{ $word }». Compara una palabra con = o !=, o conviértela en número con if().
error-tuple-not-number = Aquí hace falta un número, y esto puede ser la tupla { $tuple }. Toma el número de una carta con ranks(), o da nombre a las partes, como en let (a, b) = (1, 2).
error-not-a-tuple = Aquí hace falta una tupla de { $parts } partes, y esto puede ser { $found }. Da a todas las tuplas el mismo número de partes.
error-no-parts = Aquí hace falta una tupla, y esto puede ser { $found }. Para tomar un elemento de una mano, ordénala antes con sorted() o shuffle().
error-outside-tuple = Esto puede valer { $place }, y las partes de la tupla van de 1 a { $parts }. Añade partes, o acótalo con min() y max().
error-negative-factorial = Esto puede ser negativo, y un número negativo no tiene factorial. Aparta esos casos con if().
error-not-a-hand = Aquí hace falta una mano, y esto es un solo valor, como { $found }. Sumar o contar dados deja solo un número; júntalos con pool().
error-no-total = Esto es una mano, y sus probabilidades necesitan un solo valor. No tiene total, porque puede contener { $member }. Léela con count(), has() o ranks(), o enumera una pequeña con sorted(). Al tirarla, una mano se muestra tal cual.
error-tuple-against-part = La tupla { $tuple } se compara con { $other }, que solo podría ser una parte de ella. Con cartas, usa ranks() o suits().
error-hand-not-dice = A las cartas, las palabras, las fracciones y las manos con nombre solo se les puede guardar, descartar y contar. Pon los demás modificadores en dados de números enteros, donde se tiran.
error-dice-as-size = El segundo argumento dice cuántos elementos se toman, y esto son dados. Para la mayor o la menor de dos tiradas, usa max() o min().
error-counts-every-value = Esto contaría todos los elementos, cumplan o no la condición. Compara la propia mano, o pon la condición tras un if.
error-missing-comparison = only() necesita una mano y una comparación, como en only(6d6 >= 2).
error-missing-else = if() necesita un valor tras cada condición, y uno final para cuando no se cumple ninguna.
error-no-such-pack = No hay baraja de { $cards } cartas, solo de 52, 48 y 40. Escribe la tuya, como en deck{"{"}1..13:4{"}"}.
error-repeated-name = El nombre «{ $name }» aparece dos veces aquí. Da a cada uno el suyo.
error-not-a-process = «{ $name }» vuelve a los mismos argumentos cuando aún le queda trabajo. Una función solo puede hacerlo llamándose una vez, como último paso, sumada o restada, o como opción de best() o worst(). Lleva el resultado acumulado en un parámetro.
error-decimal-point = En una pregunta, los decimales se escriben con punto.
error-thousands-or-decimals = Este signo puede separar miles o decimales. Quítalo, o escribe otro número de decimales.
error-capped-explosion = Esto puede multiplicar, o limitar el número de explosiones como en Foundry.
error-foreign-modifier = «{ $found }» es un modificador de otro programa, y aquí se escribe de otra forma.
error-several-answers = Aquí hace falta una sola respuesta, y este texto tiene varias. Deja una.
error-not-numbers = El resultado debe ser un número entero, y puede ser { $found }.
error-only-an-estimate = Esto no tiene una distribución exacta, solo una estimación.
error-ambiguous-given = Este given puede significar dos cosas. Para decir lo que se sabe, da nombre a la tirada con let y escribe given tras la respuesta o entre las instrucciones de la pregunta. Para repetir una tirada hasta que se cumpla algo, usa until.
error-until-ignores-roll = La prueba tras until debe usar el nombre que se vuelve a tirar, como en let t = 3d6 until t >= 10.
error-brackets-as-value = Los corchetes encierran una etiqueta, que se ignora, y aquí hace falta un valor. Para agrupar, usa paréntesis.
error-percent-or-modulo = Fuera de chance() y de los pesos, % es el resto de una división, y esto parece un porcentaje. Escribe el número que quieres decir.
error-comma-in-number = Esta coma parece parte de un número, y separaría dos. Escribe los millares sin marca y los decimales con punto, o pon un espacio tras la coma.
error-fraction-of-dice = Esto puede ser una fracción de un dado, o un número dividido entre varios dados.
error-count-of-dice = El número de dados va entre paréntesis, justo antes de la d, como en (n)d6.
error-label-or-test = Nada en la pregunta da esta palabra, así que la prueba no se cumpliría nunca. Para poner nombre a una respuesta, escribe dos puntos tras la palabra. Para buscarla, revisa cómo está escrita.
error-always-yes = Esto es un número, y como prueba contaría como un sí salvo que valga 0. Compáralo con algo, o pon la probabilidad dentro de chance().
error-list-as-value = Las llaves suman estos valores. Para comprobar si sale alguno de ellos, une con or una comparación por cada uno.
error-tuple-among-numbers = Esto busca una tupla, y los elementos son números. Para buscar varios números, escríbelos sin paréntesis.
error-not-sorted = sorted() pone primero el elemento más alto, así que nunca puede ser igual a esto. Escribe la tupla de mayor a menor.
error-whole-cards = En una baraja no hay dos cartas iguales. Las parejas se leen de ranks(), y el color de suits().
error-rank-or-suit = Aquí se han confundido el valor y el palo. Una carta se escribe (valor, palo); ranks() da números, y suits() palabras.
error-condition-on-words = Un objetivo solo vale para resultados numéricos, y aquí un resultado es «{ $found }». Quita el objetivo, o pon la comparación en la pregunta, con =.
error-unknown-input = La pregunta no tiene ningún dato llamado «{ $name }».
inputs-are =
    { error-unknown-input } { $count ->
        [0] Un dato es un let con un simple número, como let n = 3.
       *[other] Sus datos son: { $names }.
    }
error-bad-setting = «{ $text }» no dice qué valor toma qué dato. Escríbelo como n=3, n=0.25 o, para un rango, n=1..10.
error-too-many-hands = Esto enumeraría más de { $limit } manos distintas. Pide solo lo que necesites de ellas, con count(), has() o highest().
error-too-many-orders = Esto enumeraría más de { $limit } órdenes distintos. Baraja menos elementos, o reparte solo los que necesites con draw(). Una tirada admite cualquier cantidad.
error-too-many-tries = La condición no se cumplió en { $limit } intentos. Es demasiado rara para tirarla, pero sus probabilidades sí se pueden calcular.

## Estimaciones

no-ends = sin fin por ambos lados
only-on-average = { $mean } de media
only-median = mediana { $median }, sin media conocida
answer-is-cut = { $answer }, con las llamadas más profundas cortadas
note-estimated = { $why } El gráfico y las cifras con ≈ son estimaciones, y ninguna probabilidad se desvía más del { $bound }.
estimate-asked = Se permitió una estimación.
estimate-slow = La respuesta exacta sería lenta.
estimate-large = La respuesta exacta supera los límites.
fix-work-out-exactly = Calcular con exactitud
note-tail-dropped = Esto podría durar sin límite, así que se sigue hasta que apenas queda probabilidad. De ahí salen el gráfico y las cifras con ≈, y ninguna probabilidad se desvía más del { $bound }.
error-not-exact = Esto no tiene un último resultado, así que su respuesta completa solo puede ser una estimación. Una comparación, como d6! >= 8, sí puede ser exacta.
    .terminal = Quita --exact para obtener la estimación.
error-no-bound = La condición es tan rara que ninguna estimación sería útil. Usa una más probable.
calls-cut-chance = {" "}La probabilidad de que una partida se corte así es del { $chance }.

## Partidas enteras

read-best = la opción de mayor media entre { $options }, elegida { $when }
read-worst = la opción de menor media entre { $options }, elegida { $when }
read-bet = la apuesta a que { $test }
read-best-bet = la más probable entre { $options }, elegida { $when }
read-worst-bet = la menos probable entre { $options }, elegida { $when }
read-chosen-knowing = sabiendo { $names }
read-chosen-blind = sin conocer ninguna tirada
read-choice = cada elección se hace { $when }
read-subsets = que sea una parte de { $hand }
step = Paso
step-first = Al empezar
step-chosen = elige { $option }
strategy-heading = Cómo jugar { $choice }
strategy-choose = Elige
strategy-times = Veces por partida
strategy-caption = Cada fila es una situación o un tramo de ellas, de más a menos probable, con qué elegir, cuánto vale y cuántas veces aparece de media jugando así.
note-chosen-before-rolling = Esta elección se hace antes de tirar sus dados, según sus medias. Quizá quieras tirarlos todos y quedarte después con uno.
error-unknown-card = «{ $card }» no es una carta. Escribe el valor y luego el palo, como en As, Kd o 10h: A, de 2 a 10, J, Q o K, y c (tréboles), d (diamantes), h (corazones) o s (picas).
error-repeated-card = La carta { $card } aparece dos veces. Una baraja tiene una de cada: quítale las cartas conocidas con without().
error-not-poker-cards = Una mano de póquer se hace con las 52 cartas, y esta puede tener { $found }. Reparte de cards(52), o nombra las cartas como en cards("As Kd").
error-poker-size = Una mano de póquer tiene de cinco a siete cartas, y esta tiene { $cards }. Junta las del jugador con las de la mesa mediante pool().
error-no-long-run = long_run necesita una llamada a una función que tenga argumentos, siga siempre, no sume nada y no tenga elecciones, como en long_run(go(0)).
error-not-a-word = «{ $text }» no puede ser una palabra. Escríbela en una sola línea y sin comillas dentro.
error-read-too-soon = Esta llamada lee «{ $name }» antes del let que le da valor. Pon ese let más arriba.
error-endless-game = «{ $name }» solo crece y ninguna condición lo lee, así que este juego tiene estados sin fin. Ponle un tope, como en min({ $name }, 100), o acaba el juego cuando sea grande.
error-too-many-states = Este juego tiene más de { $states } estados, que no caben en { $limit } MB. «{ $name }» es lo que toma más valores: ponle un tope, o cuéntalo en pasos mayores.
error-long-run-too-large = Esto pasa por más de { $limit } estados, demasiados para long_run. Si un valor solo crece, haz que dé la vuelta, como en (casilla + d6) % 40, o ponle un tope con min().
error-inexact-game = Un juego que vuelve a sus estados con elecciones, o para siempre, necesita dados exactos, y estos pueden seguir sin fin. Ponles un tope, como en min(d6!, 30), o fija una profundidad para las explosiones.
error-no-strategy = No hay estrategia que guardar, porque aquí no hay best() ni worst().
error-strategy-too-large = Este juego tiene demasiadas situaciones para listarlas. Para ver qué hacer en una, pregunta por el juego desde ahí, de modo que la pregunta empiece con esa elección.
note-only-the-mean = Este juego es demasiado grande para dar todas sus probabilidades, así que solo se da su media.
note-regret = El juego es demasiado grande para resolver con exactitud cada empate. De media, la forma de jugar hallada está a menos de { $regret } de la mejor.
strategy-choose-name = Elige «{ $name }»
strategy-option = Opción
strategy-range = de{"\u00a0"}{ $low }{"\u00a0"}a{"\u00a0"}{ $high }
strategy-best-options = Estas son las { $shown } mejores de { $count } opciones.
strategy-no-choices = En «{ $roll }» no hay nada que elegir.
error-may-not-end = Esto puede no acabar nunca: si llega a { $state }, ya no puede salir, o a un jugador le conviene no salir nunca. Da a ese caso un resultado, o una forma de seguir.
error-nothing-to-choose = Aquí puede no quedar nada que elegir. Compruébalo antes con if().
error-random-options = Las opciones deben conocerse antes de elegir. Tira esto antes y dale un nombre.
error-unknown-mean = Una elección necesita la media exacta de cada opción, y la de esta solo se estima. Fija una profundidad para sus explosiones, o limítala con min().
error-wait-too-long = Esto da { $mean } de media, y tiene demasiados resultados para listarlos. Pregunta por la probabilidad de que acabe antes de cierto momento, con una comparación como «<= 1000».
error-still-running = Tras { $states } estados distintos aún quedan más, y hasta el { $percent } % de las partidas sigue sin acabar. Acaben todas o no, son demasiados para seguirlos. Ponle al juego un límite en el que se detenga.
error-too-many-calls = Esto hace más de { $limit } llamadas sin llegar a un final. Comprueba que cada llamada se acerca a un caso que para.
error-number-as-test = Cada lado de un and o de un or necesita su propia comparación. Un valor suelto contaría siempre como un sí.
