## Juegos

colour-letters = RNV
game-fair-coin = Con una moneda equilibrada: C es cara y X es cruz.
game-biased-coin = Con una moneda que da cara con probabilidad { $heads }: C es cara y X es cruz.
game-die = Con un dado equilibrado de { $sides } caras.
game-symbols = Con { $count } símbolos, cada uno con su peso.
game-roulette =
    Con una ruleta { $wheel ->
        [american] americana
       *[european] europea
    }: R es rojo y N es negro. El verde { $green ->
        [wildcard] vale por cualquiera de los dos.
        [restart] borra la racha.
        [skip] se ignora.
       *[symbol] es una tercera letra, V.
    }
game-cards =
    Con una baraja de { $red } cartas rojas (R) y { $black } negras (N), { $score ->
        [first] hasta la primera baza.
        [cards] contando las cartas ganadas.
       *[tricks] contando bazas.
    }

## Probabilidades

pattern = Patrón
wins = Gana
odds = Ventaja
odds-to = { $first } a { $second }
odds-leave-ties-out = La ventaja compara a un jugador con el otro, sin contar los empates.
waits-alone = Espera a solas
for-ever = infinita
no-end = No acaba
variance = Varianza
mean-length = Media de lanzamientos
mean-tricks = Media de bazas
many-players = { $count } jugadores
never-ends = la partida no acaba nunca
throws-on-average = tarda { $mean } lanzamientos de media
always-a-tie = siempre hay empate
wins-by = gana { $pattern }, { $odds }
favourite = { $pattern } es el favorito, con un { $percent }
even-chances = hay igualdad
joint-favourites = { $count } comparten la mejor probabilidad, un { $percent }
pattern-wins = Gana { $pattern }
pattern-waits = Espera de { $pattern } a solas
and-more = y { $count } más
green-readings = Qué puede significar el verde
green-readings-explained = Un comodín vale por cualquier color, un reinicio borra la racha, un símbolo es una tercera letra, y un verde ignorado no cambia nada. En los cuatro casos cuenta como lanzamiento.
green-wildcard = Comodín
green-restart = Reinicio
green-symbol = Símbolo
green-skip = Ignorado

## Los números de Conway

conway-heading = Los números de Conway
conway-method = Sean { $names }. Para hallar el número P·Q, compara el final de P con el principio de Q en cada longitud, y suma lo que valen las coincidencias.
conway-worth-fair = Una coincidencia de una letra vale 1; de dos, { $base }; de tres, { $square }; y así sucesivamente.
conway-worth-weighted = Una coincidencia vale el inverso de la probabilidad de sacar sus letras.
conway-pair = P·Q
conway-compared = Final de P, principio de Q
conway-number = Número
conway-matches =
    { $count ->
        [0] no coinciden
        [1] coinciden en la longitud { $lengths }
       *[other] coinciden en las longitudes { $lengths }
    }
conway-odds = La ventaja de B es de A·A − A·B a B·B − B·A. Es decir, de { $aa } − { $ab } a { $bb } − { $ba }, o de { $second } a { $first }, así que B gana con probabilidad { $chance }.
conway-many =
    { $count ->
        [1] La espera media de A es A·A
       *[other] Para un Q cualquiera, multiplica cada P·Q por la probabilidad de que gane P, y súmalo todo. La suma es la misma para todos los Q, y eso determina las probabilidades. La duración media de la partida es esa suma
    }{ $fair ->
        [1] , multiplicada por el número de letras.
       *[0] .
    }
conway-too-many = Los números de Conway se desarrollan hasta con seis jugadores.
conway-does-not-apply = La fórmula de Conway no resuelve esta partida, porque tiene un comodín, un patrón que no puede salir o un patrón dentro de otro. Estas probabilidades salen de seguir cada lanzamiento por los comienzos de los patrones.
conway-not-for-cards = Los números de Conway necesitan lanzamientos independientes, y cada carta que sale cambia la baraja. Estas probabilidades salen de contar, carta a carta, todos los órdenes de los colores.

## Estrategia

opening = Apertura
best-reply = Respuesta
reply-wins = Gana la respuesta
opening-wins = Pierde
best-reply-to = La mejor respuesta a { $pattern }
every-best-reply = Todas las mejores
thumb = El truco para recordarlo es responder a 1-2-3 con no-2, 1, 2: lo contrario de la segunda letra, y luego la apertura sin la última.
thumb-is-best = Aquí da { $pattern }, que es una de las mejores respuestas.
thumb-is-worse = Aquí da { $pattern }, que solo gana el { $percent } de las veces.
best-openings = Las mejores aperturas de longitud { $length }
best-reply-still-wins = La mejor respuesta gana
every-best-opening = Las { $count }
only-csiriks = Con esta longitud hay demasiadas aperturas óptimas para enumerarlas. Estas dos son la de Csirik y su opuesta.
table-heading = La mejor respuesta a cada apertura de longitud { $length }
first-rows-shown = Estas son las { $shown } primeras filas de { $count }.
matrix-heading = Todas las parejas
matrix-explained = Cada casilla es la probabilidad de que el patrón de su columna gane al de su fila.
matrix-too-large = Con { $count } patrones hay demasiadas parejas para mostrarlas.
cycle-heading = Ningún patrón es el mejor
loses-to = { $loser } pierde con { $winner }, { $odds }
cycle-explained = Como en piedra, papel o tijera, forman un círculo. Por eso conviene elegir en segundo lugar.
no-cycle = Aquí las mejores respuestas no forman un círculo de victorias: alguna apertura aguanta a su mejor respuesta.

## Partidas

player-you = Tú
player-computer = Ordenador
player-one = Jugador 1
player-two = Jugador 2
computer-opens = El ordenador abre con { $pattern }.
match-intro = { $first } – { $second }, con apuestas de { $odds } para quien abre.
game-won =
    { $player ->
        [you] Ganas tú
        [computer] Gana el ordenador
        [one] Gana el jugador 1
       *[two] Gana el jugador 2
    } con { $pattern }.
game-tied = Hay empate.
points-in-tricks = Bazas: { $most } a { $least }.
points-in-cards = Cartas: { $most } a { $least }.
running-score = { $tally }. Probabilidades exactas: { $exact }.
games-won = Partidas ganadas
score-after =
    El marcador { $count ->
        [0] por ahora
        [one] tras una partida
       *[other] tras { $count } partidas
    }

## Rechazos

what-sides = El número de caras
what-cards = El número de cartas
what-length = La longitud
error-empty-pattern = Un patrón necesita al menos una letra, como en CCX.
error-no-such-colour = «{ $found }» no se lee como colores. Escribe R o rojo, y N o negro.
error-no-such-symbol = «{ $found }» no está hecho de estos símbolos: { $symbols }.
error-green-in-pattern = Un patrón solo puede llevar verde en la ruleta, cuando el verde es un símbolo propio. Aquí usa solo R y N.
error-not-a-chance = Una probabilidad va de 0 a 1. Escríbela como 3/5, 0,6 o 60%.
error-bad-symbol = «{ $name }» no sirve como nombre de un símbolo. No puede estar vacío ni llevar espacios, comas o guiones.
error-repeated-symbol = El símbolo { $name } aparece dos veces. Las mayúsculas no distinguen un símbolo de otro.
error-too-few-symbols = Un juego necesita al menos dos símbolos, como en A=3 B=2.
error-symbol-without-weight = «{ $text }» no tiene peso. Escribe cada símbolo como A=3, y pon los patrones antes.
error-empty-deck = La baraja no tiene cartas. Ponle alguna roja o alguna negra.
error-never-ends = Ninguno de estos patrones puede salir, así que no se puede jugar. Elige letras que tengan alguna probabilidad.
error-too-many-sides = En este juego un dado tiene hasta { $limit } caras.
error-search-too-long = Esta búsqueda es demasiado grande para terminarla. Aquí se pueden buscar patrones de hasta { $largest } letras.
error-cards-need-two = El juego de cartas es para dos jugadores exactamente. Indica dos patrones.
error-play-patterns = Indica un patrón para jugar contra el ordenador, o dos para jugar entre dos personas. El ordenador solo abre cuando juega él.
error-bad-reply = Tu patrón debe tener { $length } letras, como el del ordenador, y ser distinto del suyo.

