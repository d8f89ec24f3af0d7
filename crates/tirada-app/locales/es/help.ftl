## El marco, los dados, los sorteos y el juego de Penney

heading-usage = Uso:
heading-commands = Órdenes
heading-arguments = Argumentos
heading-options = Opciones
heading-condition = Condición (una como mucho)
heading-output = Salida
heading-examples = Ejemplos:

value-roll = TIRADA
value-view = VISTA
value-file-svg = ARCHIVO.svg
value-low = MENOR
value-high = MAYOR
value-format = FORMATO
value-seconds = SEGUNDOS
value-folder = CARPETA

help-tirada = Probabilidades exactas y sorteos justos con dados, monedas y cartas. Cada respuesta es una fracción exacta o tiene un margen demostrado, y nada sale de tu equipo.
usage-tirada = tirada ORDEN [OPCIONES]
help-arg-help = Muestra esta ayuda
help-arg-version = Muestra la versión
help-arg-lang = El idioma, { $other_tags } o { $last_tag }. Por defecto, el del sistema
help-arg-format = text (por defecto), json, csv o markdown
help-arg-json = Equivale a --format json
help-arg-digits = Redondea a este número de decimales
help-arg-time-limit = Abandona pasados estos segundos: 60 por defecto, 0 para no abandonar
help-arg-plot = Guarda además el gráfico como imagen SVG
help-arg-all = Muestra todas las filas y todas las cifras de los números largos

help-dice = Las probabilidades exactas de una tirada o una mano de cartas, o de varias
usage-dice = tirada dice (TIRADA... | --from ARCHIVO | --example NOMBRE) [OPCIONES]
examples-dice =
    tirada dice 2d6 --exactly 7
    tirada dice '2d6 + d8 - 1' --at-least 12
    tirada dice '2d20kh1 + 5' --at-least 15
    tirada dice '(1..10)d10cs>=8' --at-least 3
    tirada dice 'count(ranks(draw(5, cards(52))) = 1)' --at-least 2
    tirada dice 3d6 d20 --view at-least --plot grafico.svg
    tirada odds --example birthdays --find people=2..100 --reach 50%
    tirada odds 'let a = d4; let b = d4; a > b' --tree
    tirada odds d6 --observed 7 12 8 15 11 7
help-arg-rolls = Una tirada, como 2d6, 4d6kh3 o '10d10!cs>=8'. Si tiene espacios o signos que no sean + y -, va entre esas comillas
help-arg-exactly = El total es exactamente T
help-arg-at-least = El total es T o más
help-arg-at-most = El total es T o menos
help-arg-more-than = El total es mayor que T
help-arg-less-than = El total es menor que T
help-arg-between = El total va de MENOR a MAYOR, ambos incluidos
help-arg-view = Qué muestra el gráfico: exact (por defecto), at-least (al menos) o at-most (como mucho)
help-arg-summary = Da solo las cifras, sin una fila por cada total
help-arg-example = Usa una calculadora ya hecha; tirada examples las enumera
help-examples = Enumera las calculadoras ya hechas, o muestra el texto de una
usage-examples = tirada examples [PALABRA...] [--text NOMBRE]
examples-examples =
    tirada examples cartas
    tirada odds --example risk --set attackers=12
    tirada examples --text risk > batalla.tirada
help-examples-search = Muestra solo las que encajan con todas estas palabras
help-examples-text = Escribe la pregunta de esta, para estudiarla o cambiarla
value-word = PALABRA
help-dice-strategy = Guarda también la mejor jugada de cada situación, en CSV
help-dice-explain = Muestra de dónde sale la cuenta, una binomial con su aproximación normal, o la mejor jugada
help-dice-tree = Dibuja el árbol, y desarrolla con él la probabilidad total y el teorema de Bayes
help-dice-find = Busca el valor con el que la respuesta llega a --reach
help-dice-reach = La probabilidad o la media a la que llegar, como 90% o 4
help-dice-of = La respuesta que debe llegar, por etiqueta o número. Si no se indica, la primera
help-dice-observed = Cuántas veces salió cada resultado al lanzar de verdad: ¿está equilibrado el dado?
help-arg-percentile = Da también el menor resultado cuya probabilidad acumulada llega al P %. Se puede repetir
value-search = NOMBRE=MÍN..MÁX
value-answer = RESPUESTA
value-count = VECES

help-arg-simulate = Además lo prueba N veces, y muestra lo observado junto a lo exacto
help-arg-seed = Un texto cualquiera. La misma semilla repite el resultado

heading-source = Origen del azar (por defecto, el generador del sistema)
value-text = TEXTO
value-method = MÉTODO
value-shortcut = ATAJO
help-plan = Cómo elegir con justicia con una moneda o un dado de verdad, y cuánto cuesta
usage-plan = tirada plan N | A..B | LISTA [--with coin|dS] [OPCIONES]
examples-plan =
    tirada plan 5
    tirada plan pizza sushi tacos --weights 2 1 1 --with d6
    tirada plan 2..12
help-plan-options = Un número de opciones, un rango de números como 2..12, o las propias opciones
help-plan-with = coin (una moneda, por defecto), o un dado como d6
help-shortcut = Por qué no es justo un atajo tentador para elegir con una moneda
usage-shortcut = tirada shortcut ladder|bracket|leftovers|count N [OPCIONES]
examples-shortcut = tirada shortcut ladder 5 --simulate 1000
help-shortcut-name = ladder (quien gana se enfrenta al siguiente), bracket (una eliminatoria con exentos), leftovers (las combinaciones sobrantes, para el primero) o count (contar caras)
help-shortcut-options = El número de opciones
help-flip = Lanza una moneda
usage-flip = tirada flip [--times N] [OPCIONES]
help-arg-times = Cuántas veces
help-pick = Sortea uno o varios ganadores, con suplentes
usage-pick = tirada pick LISTA [--winners K] [--reserves R] [ORIGEN] [OPCIONES]
examples-pick =
    tirada pick pizza sushi tacos --with coin
    tirada pick 1..30 --winners 3 --reserves 2
    tirada pick --from socios.xlsx --column nombre --weight-column papeletas
help-arg-winners = Cuántos ganadores: 1 por defecto
help-arg-reserves = Cuántos suplentes, por orden, por si falla algún ganador
help-arg-with = Usa tu propia moneda (coin) o un dado como d6, y escribe lo que salga
help-arg-throws = Todos los lanzamientos de una vez, como 'XX CX' o '6 2'
help-arg-method = rule (la regla, por defecto) u optimal, el que menos lanzamientos necesita
help-arg-bent = Lee los lanzamientos por parejas, lo que es justo incluso con una moneda trucada
help-shuffle = Ordena al azar una lista entera
usage-shuffle = tirada shuffle LISTA [ORIGEN] [OPCIONES]
help-teams = Reparte una lista en equipos al azar
usage-teams = tirada teams LISTA (--count N | --size N | --min-size N) [OPCIONES]
help-teams-count = Forma este número de equipos
help-teams-size = Forma el menor número de equipos que no superen este tamaño
help-teams-min-size = Forma el mayor número de equipos que tengan al menos este tamaño
examples-teams =
    tirada teams --from clase.csv --column nombre --size 4 --spread-column nivel
    tirada teams Ana Eva Luis Marta --count 2 --apart Ana Luis
heading-rules = Reglas
value-giver = REGALA
value-receiver = RECIBE
help-teams-odds = No sortea: cuenta los repartos que cumplen las reglas
help-teams-spread-column = Reparte por igual cada valor de esta columna. Repítelo para varias
help-teams-apart = Todos van en equipos distintos. Repítelo para cada grupo, después de la lista
help-teams-together = Todos van en el mismo equipo. Repítelo para cada grupo, después de la lista
help-teams-balance-column = Una columna de números, cuya suma se parece en todos los equipos tanto como sea posible
help-teams-not-with = Quienes compartieron equipo en este resultado guardado no repiten. Se puede repetir
help-teams-within = Admite hasta esta diferencia entre esas sumas. O franjas, para ordenar a la gente por la columna y repartir cada franja por igual
help-pick-prize = El nombre del siguiente puesto. Repítelo para cada ganador, empezando por el primer premio
help-pick-turns = Nadie repite hasta que hayan salido todos. La cuenta se lleva en este archivo CSV
help-shuffle-tier-column = Pone primero los números más bajos de esta columna, y sortea los empates. Las celdas vacías van al final
help-shuffle-highest-first = Pone primero los números más altos, como con los puntos
help-pick-per = Sortea los ganadores y los suplentes en cada grupo de esta columna
help-list-winners = Añade la probabilidad que tiene cada uno de estar entre tantos ganadores
help-santa = Sortea un amigo invisible en el que todos los repartos son igual de probables
usage-santa = tirada santa LISTA [REGLAS] (--out CARPETA | --show | --odds) [OPCIONES]
examples-santa =
    tirada santa Ana Eva Luis Marta --apart Ana Luis --out sobres
    tirada santa --from familia.csv --group-column casa --never-from 2025/pairs.csv --out 2026
help-santa-out = Escribe en esta carpeta nueva un sobre cerrado para cada persona
help-santa-show = Muestra quién regala a quién
help-santa-odds = No sortea: da el número de repartos y la probabilidad de cada pareja
help-santa-group-column = Quienes coinciden en esta columna no se regalan entre sí
help-santa-apart = Estas personas no se regalan entre sí. Repítelo para cada grupo, después de la lista
help-santa-never = La primera persona no regala a la segunda. Se puede repetir
help-santa-never-from = Lo mismo para cada fila de una tabla, como el pairs.csv del año pasado
help-santa-no-swaps = No hay dos personas que se regalen mutuamente
help-santa-circle = Los regalos forman un solo círculo que pasa por todos
help-santa-message = Un texto para todos los sobres, como el presupuesto y la fecha
help-santa-show-column = Pone en el sobre la celda de quien recibe, como sus deseos. Repítelo para varias
value-thing = COSA
help-assign = Asigna a cada persona un tema, una tarea, un asiento o un equipo con nombre
usage-assign = tirada assign LISTA (--to COSA... | --to-from ARCHIVO) [OPCIONES]
examples-assign =
    tirada assign Ana Eva Luis --to platos suelo basura --never Ana basura
    tirada assign --from clase.csv --to 1..30 --never-from anterior.csv
help-assign-to = Las cosas, después de la lista. Se reparten por igual, con una persona de diferencia como mucho
help-assign-to-from = Lee las cosas de un archivo
help-assign-to-column = La columna de ese archivo con sus nombres
help-assign-places-column = La columna de ese archivo con las plazas de cada una
help-assign-odds = No sortea: da el número de repartos y las probabilidades de cada persona
help-assign-never = A esta persona no le toca esta cosa. Se puede repetir
help-assign-never-from = A nadie le toca lo mismo que en este resultado guardado. Se puede repetir
help-assign-apart = A todos les tocan cosas distintas. Repítelo para cada grupo, después de la lista
help-assign-together = A todos les toca lo mismo. Repítelo para cada grupo, después de la lista
help-bracket = Sortea un cuadro de eliminatorias, con cabezas de serie y exentos
usage-bracket = tirada bracket LISTA [REGLAS] [OPCIONES]
examples-bracket =
    tirada bracket Ana Eva Luis Marta Pablo --plot cuadro.svg
    tirada bracket --from inscritos.csv --rank-column serie --group-column club
help-bracket-odds = No sortea: da el número de cuadros y la probabilidad de cada primer cruce
help-bracket-plot = Guarda además el cuadro como imagen SVG
help-bracket-rank-column = Cabezas de serie según esta columna, desde el 1. Los empates se sortean, y las celdas vacías van al final
help-bracket-highest-first = El primer cabeza de serie es el número más alto, como con el Elo
help-bracket-group-column = Quienes coinciden en esta columna no se cruzan en la primera ronda
help-bracket-apart = Estas personas tampoco. Repítelo para cada grupo, después de la lista
help-league = Sortea el calendario de una liga de todos contra todos
usage-league = tirada league LISTA [--twice] [OPCIONES]
help-league-twice = Añade la segunda vuelta

heading-game = Juego (por defecto, una moneda equilibrada)
value-pattern = PATRÓN
value-length = LONGITUD
value-wheel = RULETA
value-rule = REGLA
help-penney = El juego de Penney: qué patrón sale antes y cómo jugar mejor
usage-penney = tirada penney ORDEN [JUEGO] [OPCIONES]
help-odds = La probabilidad de que cada patrón salga el primero
usage-odds = tirada penney odds PATRÓN... [JUEGO] [OPCIONES]
examples-odds =
    tirada penney odds CCC XCC --explain
    tirada penney odds NNN RNN --cards
    tirada penney odds ACGT TATA --symbols A=3 C=2 G=2 T=3
examples-roll = tirada roll 4d6kh3 --times 6
help-odds-patterns = Un patrón por jugador, como CCX, RNN o 661
help-odds-explain = Desarrolla los números de Conway
help-reply = Las mejores respuestas a un patrón
usage-reply = tirada penney reply PATRÓN [JUEGO] [OPCIONES]
help-reply-pattern = El patrón del primer jugador, como CCX
help-opening = Los mejores patrones para quien elige primero
usage-opening = tirada penney opening LONGITUD [JUEGO] [OPCIONES]
help-opening-length = La longitud de los patrones
help-table = La mejor respuesta a cada apertura
usage-table = tirada penney table [LONGITUD] [--matrix] [JUEGO] [OPCIONES]
help-table-length = La longitud de los patrones: 3 por defecto
help-table-matrix = Muestra además cada patrón contra todos los demás
help-play = Juega contra el ordenador o contra otra persona
usage-play = tirada penney play [PATRÓN [PATRÓN]] [--second] [JUEGO] [OPCIONES]
help-play-patterns = Tu patrón, o uno para cada una de dos personas
help-play-second = Deja que el ordenador elija primero
help-arg-heads = Una moneda con esta probabilidad de cara, como 3/5 o 60%
help-arg-sides = Un dado con este número de caras
help-arg-symbols = Símbolos cualesquiera, cada uno con su peso. Pon antes los patrones
help-arg-roulette = Una ruleta: american o european
help-arg-green = Qué es el verde: wildcard (comodín), restart (reinicio), symbol (otra letra, por defecto) o skip (se ignora)
help-arg-cards = Una baraja mezclada de cartas rojas y negras
help-arg-red = Sus cartas rojas: 26 por defecto
help-arg-black = Sus cartas negras: 26 por defecto
help-arg-score = Qué cuenta: tricks (las bazas, por defecto), first (la primera baza) o cards (las cartas)

help-completions = Imprime un script para que tu intérprete complete las órdenes
usage-completions = tirada completions SHELL
help-arg-shell = bash, elvish, fish, powershell o zsh
help-man = Escribe en una carpeta las páginas de manual para man
usage-man = tirada man CARPETA
usage-roll = tirada roll (TIRADA | --from ARCHIVO | --example NOMBRE) [OPCIONES]
usage-anydice = tirada anydice ARCHIVO [CONDICIÓN] [OPCIONES]
help-arg-folder = Dónde escribirlas
help-roll = Tira los dados o reparte las cartas, y muestra cada uno
help-roll-text = Una tirada, como 4d6kh3 o '3d6! + 2'
help-arg-depth = Corta cada cadena de explosiones tras N tiradas extra
help-anydice = Ejecuta un programa escrito para AnyDice, con exactitud y sin conexión
help-anydice-file = El archivo del programa, o - para la entrada estándar

## Listas

heading-list = Lista
value-option = NOMBRE
value-w = PESO
value-file = ARCHIVO
value-sheet = HOJA
help-list = Muestra las opciones de una lista tal como se leen, con su probabilidad
usage-list = tirada list [NOMBRE... | --from ARCHIVO] [OPCIONES]
examples-list =
    tirada list Ana Luis Eva --weights 3 1 1
    tirada list --from clase.txt
    tirada list --from rifa.xlsx --column nombre --weight-column papeletas
help-arg-options = Los nombres, o un intervalo como 1..30. Si faltan, se leen de la entrada estándar, uno por línea
help-arg-weights = Un peso por nombre, en orden, como 3 o 1,5 o 3/5 o 60%
help-arg-from = Lee la lista de un texto, un CSV o un libro; - es la entrada estándar
help-arg-column = La columna de los nombres, por número o encabezado. Repítela para unir varias
help-arg-weight-column = La columna de los pesos
help-arg-id-column = La columna que distingue a las personas, como el correo. Nunca se muestra
help-arg-header = La primera fila es un encabezado
help-arg-no-header = La primera fila participa
help-arg-sheet = La hoja que se lee. Por defecto, la primera visible con datos
help-arg-encoding = La codificación de un texto, como windows-1250, si se ha adivinado mal
help-arg-unique = Cuenta solo la primera aparición de cada persona
help-arg-weights-in-names = Los números tras los nombres son papeletas: Ana x3, Bea (2), Cruz, 4
help-arg-equal = Los números de la lista no son papeletas
help-arg-trust-ids = Las filas con el mismo identificador son una persona, se llamen como se llamen
heading-choice = Quién participa
value-test = CONDICIÓN
value-line = LÍNEA
help-arg-where = Solo las filas que cumplen una condición: 'Pagado=sí', 'Nombre!=', 'Edad>=18'. Repítelo para varias
help-arg-except = Excluye a esta persona. Repítelo para varias
help-arg-except-from = Excluye a las personas de otra lista, o a los ganadores de un resultado guardado
help-arg-keep = Deja participar a la fila de esta línea, que queda fuera o en duda
help-arg-as-is = Participa toda fila con datos bajo el encabezado, tal como está escrita
help-arg-show-column = Muestra esta celda junto a cada persona que sale. Nunca va en un anuncio

## Sorteos públicos

value-time = HORA
value-receipt = COMPROBANTE
value-name = NOMBRE
value-numbers = NÚMEROS
help-announce = Fija un sorteo público de antemano y da el texto que publicar
usage-announce = tirada announce LISTA (--at HORA | --round N) --out ARCHIVO [OPCIONES]
examples-announce =
    tirada announce 1..200 --winners 3 --at '2030-12-31 20:00' --out rifa.json
    tirada reveal rifa.json --beacon - --out comprobante.json
    tirada verify comprobante.json
help-arg-title = Un nombre para el sorteo, que se publica con él
help-arg-at = Cuándo se sortea, como '2030-12-31 20:00'. Es hora local salvo que acabe en Z o en una diferencia como +01:00
help-arg-round = El número de la ronda de drand, en lugar de una hora
help-announce-out = Dónde guardar el archivo del anuncio, que no debes compartir
help-arg-force = Sustituye ese archivo si existe
help-reveal = Hace un sorteo anunciado y guarda su comprobante
usage-reveal = tirada reveal ARCHIVO --beacon ARCHIVO|- --out COMPROBANTE [OPCIONES]
help-reveal-file = El archivo que guardó announce
help-arg-beacon = Un archivo con la respuesta de drand, o - para pegarla o pasarla por una tubería
help-reveal-out = Dónde guardar el comprobante, que luego publicas
help-arg-show = No sortea: vuelve a dar el texto que publicar
help-verify = Verifica el comprobante de un sorteo público
usage-verify = tirada verify COMPROBANTE [--commitment HEX] [--find NOMBRE] [OPCIONES]
help-verify-file = El comprobante, o - para la entrada estándar
help-arg-commitment = El compromiso que se publicó antes del sorteo, o todo el texto publicado
help-arg-find = Busca un nombre en la lista. --all los muestra todos
help-rfc3797 = Selecciona con números públicos, como los de una lotería, igual que el IETF
usage-rfc3797 = tirada rfc3797 LISTA --source 'N N ...'... [--winners K] [OPCIONES]
examples-rfc3797 = tirada rfc3797 1..25 --source 9319 --source '2 5 12 8 10' --winners 3
help-arg-source = Los números enteros de una fuente. Repítelo para cada una, en el orden anunciado
help-arg-key = La clave entera, ya escrita, en lugar de las fuentes

## Preguntas en archivos

help-dice-from = Lee una pregunta de un archivo; - es la entrada estándar
help-roll-from = { help-dice-from }
help-arg-set = Da otro valor a un dato, como n=3, o un rango, como n=1..10
value-setting = NOMBRE=VALOR
help-dice-exact = Rechaza toda respuesta que sea una estimación
help-dice-estimate = Permite una estimación desde el principio, que puede ser mucho más rápida
