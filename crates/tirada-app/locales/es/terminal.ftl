## Palabras propias de la línea de órdenes

label-error = Error:
label-note = Nota:
label-try = Prueba:
label-or = o
progress-working = Calculando… { $percent } %, { $seconds } s. Ctrl-C lo detiene.
progress-writing = Escribiendo… { $megabytes } MB
interrupted = Detenido.
marks-legend = ► señala los totales favorables.
marks-legend-part = ► señala los totales favorables, y ▻ una fila que contiene alguno.
prompt-how = Escribe cada resultado según salga, «d» para deshacer el último o «q» para salir.
undone = Deshecho: { $throw }.
nothing-to-undo = No hay nada que deshacer.
your-pattern = Tu patrón:
play-again = Pulsa Intro para otra partida, escribe cuántas jugar, o «q» para salir:

welcome =
    Tirada: probabilidades exactas y sorteos justos.

      tirada dice 2d6 --exactly 7          sacar 7 con dos dados
      tirada dice 'd20 + 5' --at-least 15  una tirada de ataque
      tirada dice 2d6 d12                  ¿cuál saca más?
      tirada dice 4d6kh3 3d6               los tres mejores de cuatro
      tirada dice 3d6 --exactly 10 --explain
                                           de dónde sale la cuenta
      tirada anydice programa.txt          ejecutar un programa de AnyDice
      tirada pick pizza sushi tacos        un sorteo justo
      tirada plan 5                        elegir entre 5 con una moneda
      tirada teams 1..24 --size 4          equipos al azar
      tirada announce --help               un sorteo que cualquiera comprueba
      tirada penney odds CCC XCC           ¿cuál sale antes?
      tirada penney play                   un juego que vas a perder

    Más: tirada --help. In English: tirada --lang en

## Rechazos

error-time-limit = El cálculo superó el límite de { $seconds } s. Súbelo con --time-limit, o quítalo con --time-limit 0.
error-cannot-write = No se pudo escribir { $path }: { $reason }.
error-plot-not-svg = El gráfico se guarda en SVG, así que el nombre del archivo debe acabar en .svg.
error-no-chart = Esta respuesta no tiene un gráfico que guardar. Quita --plot.
error-no-terminal = No hay un terminal en el que pedir los lanzamientos. Indícalos con --throws.
error-missing-command = Detrás hace falta una de sus órdenes: { $choices }.
error-unknown-command = No existe la orden «{ $text }». Con tirada --help se ven todas.
error-roll-for-command = «{ $text }» es una tirada, y necesita una orden delante: tirada dice da sus probabilidades.
error-unknown-option = «{ $text }» no es una opción de esta orden. Añade --help para verlas todas.
error-dashed-roll = «{ $text }» se ha tomado por una opción. Si es parte de una tirada, pon la tirada entera entre comillas. Si es una tirada aparte, pon -- delante.
error-missing-argument = Falta algo: { $name }. Añade --help para ver cómo se usa la orden.
error-missing-option-value = Falta un valor en { $name }.
error-bad-value = «{ $text }» no vale para { $name }: { $wanted }.
error-conflict = { $name } y { $other } no se pueden usar a la vez. Quédate con una de las dos opciones.
error-repeated-option = { $name } aparece más de una vez. Deja solo una.
error-not-unicode = Un argumento no es Unicode válido. Configura el terminal en UTF-8.
error-usage = No se entienden estos argumentos. Añade --help para ver cómo se usa la orden.
error-forgotten-quotes = «{ $words }» va detrás de --{ $name } y entraría en el sorteo. Si es parte de --{ $name }, pon todo el valor entre comillas. Si no, ponlo junto a las demás opciones.
error-abandoned = El sorteo se ha quedado sin terminar, así que no hay resultado.
wanted-one-of = elige entre { $choices }
wanted-whole = debe ser un número entero de { $low } a { $high }
wanted-seconds = debe ser un número de segundos, o 0 para no poner límite
reason-not-found = no existe ese archivo o esa carpeta
reason-denied = no hay permiso
reason-folder = es una carpeta
reason-full = el disco está lleno
standard-output = la salida

## Ayuda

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

help-tirada = Probabilidades exactas y sorteos justos con dados, monedas y cartas. Cada respuesta es una fracción exacta, y nada sale de tu equipo.
usage-tirada = tirada ORDEN [OPCIONES]
help-arg-help = Muestra esta ayuda
help-arg-version = Muestra la versión
help-arg-lang = El idioma, en o es. Por defecto, el del sistema
help-arg-format = text (por defecto), json, csv o markdown
help-arg-json = Equivale a --format json
help-arg-digits = Redondea a este número de decimales
help-arg-time-limit = Abandona pasados estos segundos: 60 por defecto, 0 para no abandonar
help-arg-plot = Guarda además el gráfico como imagen SVG
help-arg-all = Muestra todas las filas y todas las cifras de los números largos

help-dice = Las probabilidades exactas de una tirada, o de varias comparadas
usage-dice = tirada dice TIRADA... [CONDICIÓN] [OPCIONES]
examples-dice =
    tirada dice 2d6 --exactly 7
    tirada dice '2d6 + d8 - 1' --at-least 12
    tirada dice '2d20kh1 + 5' --at-least 15
    tirada dice '(1..10)d10cs>=8' --at-least 3
    tirada dice 3d6 d20 --view at-least --plot grafico.svg
help-arg-rolls = Una tirada, como 2d6, 4d6kh3 o '10d10!cs>=8'. Si tiene espacios o signos que no sean + y -, va entre comillas simples
help-arg-exactly = El total es exactamente T
help-arg-at-least = El total es T o más
help-arg-at-most = El total es T o menos
help-arg-more-than = El total es mayor que T
help-arg-less-than = El total es menor que T
help-arg-between = El total va de MENOR a MAYOR, ambos incluidos
help-arg-view = Qué muestra el gráfico: exact (por defecto), at-least (al menos) o at-most (como mucho)
help-arg-summary = Da solo las cifras, sin una fila por cada total
help-dice-explain = Muestra de dónde sale la cuenta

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
usage-teams = tirada teams LISTA (--count N | --size N) [ORIGEN] [OPCIONES]
help-teams-count = Forma este número de equipos
help-teams-size = Forma el menor número de equipos que no superen este tamaño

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
usage-roll = tirada roll TIRADA [--times N] [OPCIONES]
usage-anydice = tirada anydice ARCHIVO [CONDICIÓN] [OPCIONES]
help-arg-folder = Dónde escribirlas
help-roll = Tira los dados y muestra cada uno
help-roll-text = Una tirada, como 4d6kh3 o '3d6! + 2'
help-arg-depth = Corta cada cadena de explosiones tras N tiradas extra
help-anydice = Ejecuta un programa escrito para AnyDice, con exactitud y sin conexión
help-anydice-file = El archivo del programa, o - para la entrada estándar
