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
      tirada examples                      cumpleaños, póquer, Risk y más
      tirada anydice programa.txt          ejecutar un programa de AnyDice
      tirada pick pizza sushi tacos        un sorteo justo
      tirada plan 5                        elegir entre 5 con una moneda
      tirada teams 1..24 --size 4          equipos al azar
      tirada announce --help               un sorteo que cualquiera comprueba
      tirada penney odds CCC XCC           ¿cuál sale antes?
      tirada penney play                   un juego que vas a perder

    Más: tirada --help. { $languages }
# La bienvenida de los demás idiomas termina con esto.
in-this-language = En español: tirada --lang { $tag }

## Rechazos

error-time-limit = El cálculo superó el límite de { $seconds } s. Súbelo con --time-limit, o quítalo con --time-limit 0.
error-cannot-write = No se pudo escribir { $path }: { $reason }.
error-plot-not-svg = El gráfico se guarda en SVG, así que el nombre del archivo debe acabar en .svg.
error-strategy-not-csv = La estrategia se guarda en CSV, así que el nombre del archivo debe acabar en .csv.
file-is-no-strategy = { $path } ya existe y no es una estrategia, así que se deja como está. Elige otro nombre.
error-no-chart = Esta respuesta no tiene un gráfico que guardar: un gráfico muestra las probabilidades de 40 tiradas como mucho. Quita --plot.
error-no-terminal = No hay un terminal en el que pedir los lanzamientos. Indícalos con --throws.
error-missing-command = Detrás hace falta una de sus órdenes: { $choices }.
error-unknown-command = No existe la orden «{ $text }». Con tirada --help se ven todas.
error-file-for-roll = «{ $file }» es un archivo, no una tirada. Para leer de él una pregunta, pon --from delante.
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
reason-open = otro programa lo tiene abierto; ciérralo allí y vuelve a intentarlo
reason-full = el disco está lleno
standard-output = la salida
announcement-saved = El anuncio está guardado en { $path }, así que no vuelvas a anunciarlo. Esto da el texto que publicar:

    { $command }
receipt-saved = El comprobante está guardado en { $path }, y esto da sus ganadores:

    { $command }
announcement-exists = { $path } ya contiene un anuncio, y se ha dejado como estaba. Un sorteo ya publicado no se puede hacer sin él, así que da otro nombre a otro sorteo. Esto da su texto para publicar:

    { $command }
