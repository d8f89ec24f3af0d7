## El marco

parts = Secciones
part-dice = Dados
part-draw = Sorteo
part-penney = Penney
part-anydice = AnyDice
part-public = Sorteo público
question = Pregunta
answer = Respuesta
how-it-works = Cómo funciona
unknown-link = Esta copia de Tirada no conoce este enlace. Puede que venga de una más reciente. Elige una parte en el menú.
loading = Cargando…
needs-script = Tirada necesita JavaScript, que aquí no se está ejecutando. Abre esto en un navegador y permite JavaScript en sus ajustes.
file-is-previewed = Un iPhone o un iPad solo muestra una vista previa de un archivo como este. Ábrelo en un ordenador, o pide a quien te lo envió la dirección de un sitio de Tirada.
needs-webassembly = Tirada necesita WebAssembly, que este navegador tiene desactivado. En Safari, excluye este sitio del modo de aislamiento. En Edge o Chrome, añade una excepción en los ajustes de seguridad. O usa otro navegador.
privacy = Cada número es exacto, o dice cuánto puede desviarse. Nada de lo que escribas sale de tu dispositivo, salvo que lo compartas.
is-one-file = Esta página es un solo archivo y funciona sin conexión.
licences = Licencias
own-licence = Tirada es software libre, con licencia MIT o Apache-2.0, a tu elección.

## The site

site-title = Tirada: probabilidades exactas y sorteos justos
site-about = Probabilidades exactas con dados, monedas y cartas, y sorteos justos para rifas, equipos, turnos y el amigo invisible. Es gratis y funciona sin conexión.
manual = Manual (en inglés)
open-in-app = Abrir en la aplicación
works-offline = Tirada ya está en este dispositivo y funciona sin conexión.
how-to-install = Para tener un icono, elige «Añadir a pantalla de inicio» o «Instalar» en el menú del navegador, o en Compartir si es un iPhone.
install = Instalar
save-one-file = Guardar Tirada en un solo archivo
update-is-ready = Hay una versión nueva preparada. Se aplicará cuando cierres Tirada y vuelvas a abrirla.
update-now = Actualizar ahora

## What the device remembers

backups = Lo que recuerda este dispositivo
remembered-here =
    { $lists ->
        [0] Aquí no se recuerda ninguna lista.
        [one] Aquí se recuerda una lista.
       *[other] Aquí se recuerdan { $lists } listas.
    } { $santa ->
        [0] { "" }
       *[other] Se recuerda un amigo invisible.
    }
storage-is-promised = El navegador ha aceptado conservar estos datos. Una copia sirve para llevarlos a otro dispositivo, y contiene los nombres y las parejas que haya.
storage-may-go = El navegador puede borrar estos datos; Safari lo hace tras siete días sin visitas. Guarda una copia, que contiene los nombres y las parejas que haya, y no la compartas.
lists-may-go = El navegador puede borrarla algún día. Guarda una copia en «Lo que recuerda este dispositivo», al pie de la página.
save-backup = Guardar una copia
restore-backup = Recuperar una copia…
backup-file-name = tirada-copia-{ $day }.json
not-a-backup = Este archivo no se hizo con «Guardar una copia», cuyos nombres empiezan por tirada-copia. Los turnos o las parejas se abren en Sorteo, en Turnos o en Amigo invisible. No ha cambiado nada.
backup-is-newer = Esta copia viene de una Tirada más reciente. Actualiza esta y vuelve a intentarlo. No ha cambiado nada.
backup-is-damaged = Esta copia se ha modificado o está incompleta. Usa otra. No ha cambiado nada.
backup-has-other-santa = La copia tiene un amigo invisible distinto del que se recuerda aquí, y solo cabe uno. Si cancelas, se recuperan solo las listas.
replace-santa = Sustituir el amigo invisible
restoring-failed = El navegador no ha permitido guardarlo todo. Puede que esté en una ventana privada o que no tenga espacio.
restored =
    { $lists ->
        [0] La copia no tiene ninguna lista.
        [one] Lista recuperada: está en Sorteo, en Turnos.
       *[other] { $lists } listas recuperadas: están en Sorteo, en Turnos.
    } { $santa ->
        [0] { "" }
       *[other] Se recuerda su amigo invisible.
    }
restored-beside = Si una lista es distinta de la tuya del mismo título, queda junto a ella: { $titles }

## Respuestas

working = Calculando…
cancel = Cancelar
cancelled = Se ha cancelado el cálculo.
failed = Algo ha fallado durante el cálculo, quizá por falta de memoria. Puedes intentarlo de nuevo o preguntar otra cosa.
too-deep-here = Esto se anida más de lo que cabe en este navegador. Escríbelo con menos niveles de paréntesis o de llamadas, o usa otro navegador o la terminal.
page-was-closed = El navegador cerró la página durante este cálculo, seguramente por falta de memoria, así que no se ha vuelto a empezar. Hazlo más pequeño o pregúntalo en un ordenador.
try-again = Volver a intentarlo
try = Prueba:
clear = Borrar
remove = Quitar
print = Imprimir
action-done = Hecho
action-failed = El navegador no lo ha permitido
whole-number-wanted = Escribe un número entero, de { $least } en adelante.
copied-for-documents = Copiado, para pegarlo en un documento o un correo.
link-is-local = Copiado. Este enlace solo se abre en este dispositivo, porque aquí la página es un archivo. Para compartirlo, envía también el archivo, y di que añadan a su dirección la parte que empieza en «#».
saving = Guardando los datos exactos…
cancel-save = No guardar
close = Cerrar
redo = Rehacer
settings = Ajustes
answer-waits = La respuesta saldrá cuando se corrija el error.
map-across = En horizontal
map-down = En vertical
map-none = (sin eje)
map-here = En esta situación
map-unknown = Desde este comienzo no se llega aquí, y esas situaciones quedan en blanco en el mapa. Para preguntar por una, empieza la partida en ella.
map-picture = Un mapa de la mejor jugada. Los campos de arriba dan lo mismo para cada situación.
save-strategy = Guardar toda la estrategia
strategy-file-name = { $title } estrategia
save-csv = Guardar en CSV
save-counts = Guardar los recuentos exactos
counts-file-name = { $title }, recuentos exactos
show-every-digit = Mostrar todas las cifras
axis-skips = El eje no está a escala: se salta algunos números.
back-to-estimate = Volver a la estimación
copy-link = Copiar el enlace
share-link = Compartir el enlace
share-chart = Compartir el gráfico
share-result = Compartir el resultado
share-text = Compartir el texto
show-table = Ver la tabla
hide-table = Ocultar la tabla
copy-table = Copiar la tabla
copy-chart = Copiar el gráfico
save-chart = Guardar el gráfico
chart-label = Gráfico de { $title }. Se recorre con las flechas.
times =
    { $times ->
        [1] una vez
       *[other] { $times } veces
    }
tries-refused = La causa son las { $times } tiradas que se pidieron.
drop-tries = Responder sin las tiradas
tries-so-far = van { $times }

## Dados

how-many-dice = Dados
plus = Bonificador
dice-are-not-whole = El número de dados es un entero, como 3. Cualquier otra cosa va en la tirada de abajo.
sides-are-not-whole = El número de caras es un entero, como 6. Cualquier otra cosa va en la tirada de abajo.
bonus-is-a-test = Un bonificador es un número o unos dados, como -1 o 1d4. Las comparaciones van en la tirada de abajo.
bonus-has-no-place = Esta tirada es más que unos dados y un bonificador, así que escríbelo en la propia tirada.
target-wanted = Escribe un número, como 7, 2,5 o 1/3.
notation = O escribe la tirada
notation-hint = Por ejemplo, d20 + 5, 4d6kh3 o 8d10!cs>=8
open-question = Abrir una pregunta…
save-question = Guardar la pregunta
not-saved-for-slip = No se ha guardado, porque un campo marcado tiene un valor que no sirve. Corrígelo primero.
question-too-long = Esta página abre preguntas de hasta { $limit } kB. Comprueba que es el archivo correcto.
go-to-slip = Verlo en la pregunta
compared-roll = Tirada { $number }
add-roll = + Comparar con otra tirada
remove-roll = Quitar la tirada { $number }
is-anything = cualquiera
is-exactly = exactamente
is-at-least = al menos
is-at-most = como mucho
is-more-than = más de
is-less-than = menos de
is-between = entre
target = Objetivo
target-low = Desde
target-high = Hasta
chart-shows = El gráfico muestra
shows-exact = Exacto
shows-at-least = Al menos
shows-at-most = Como mucho
explain-count = Mostrar de dónde sale la cuenta
roll-them = Tira los dados
roll-for-real = Tirar y ver cada dado o carta
how-dice =
    Una probabilidad es el número de maneras de sacar lo que buscas, dividido entre el número de maneras en que pueden caer los dados. Tirada cuenta las dos con exactitud, tengan las cifras que tengan.

    Dos dados pueden caer de 6 × 6 = 36 maneras. Seis de ellas suman 7: 1+6, 2+5, 3+4, 4+3, 5+2 y 6+1. Así que la probabilidad es 6/36, es decir, 1/6. Solo 6+6 suma 12, de modo que el 12 es seis veces más raro.

    Compruébalo tirando los dados bajo el gráfico. Los puntos indican lo que ha salido: al principio dan saltos, y con muchas tiradas acaban posándose sobre las barras.

    Las cartas se cuentan igual, pero la que sale no vuelve al mazo. Hay 2 598 960 maneras de sacar cinco de 52, y 3744 de ellas son un full. Escribe draw(5, cards(52)) para una mano así, y léela con count(), has() o highest().

    Un resultado también puede ser una palabra, como "fallo", o una pareja, que se muestra en una cuadrícula. Con «given» solo se cuentan los casos en que se cumple algo. El texto de las calculadoras muestra cada cosa.

## Calculators

part-calculators = Calculadoras
search-calculators = Busca una calculadora
search-example = cumpleaños, póquer, Risk…
calculators-found =
    { $count ->
        [0] No hay ninguna calculadora así. Prueba con otra palabra o escribe la tuya.
        [one] Hay una calculadora.
       *[other] Hay { $count } calculadoras.
    }
calculators-near =
    Ninguna calculadora tiene todas esas palabras. { $count ->
        [one] Esta es la más parecida.
       *[other] Estas son las más parecidas.
    }
none-of-these = Otra cosa
write-your-own = Escribe la tuya
write-your-own-about = Parte de una pregunta corta y cámbiala. Tendrá los mismos campos y un enlace para enviarla.
own-template =
    # Mi calculadora
    # El primer comentario es el título, y este dice a qué responde.

    let dados = 3;      # Dados [1..50]
    let objetivo = 12;  # Suma que hay que alcanzar

    let suma = (dados)d6;

    "La alcanzas": suma >= objetivo;
    "La suma": suma
own-question = Tu pregunta
all-calculators = ← Todas las calculadoras
open-as-calculator = Abrirla como calculadora
inputs = Datos
find-value = Buscar
find-value-of = Buscar: { $label }
find-of = La respuesta que importa
find-reach = Debe llegar a
find-reach-hint = Una probabilidad, como 90%, o una media, como 4.
show-tree = Mostrar el diagrama de árbol
percentiles = Percentiles
divided-by = entre
count-real-throws = Comparar con lanzamientos de verdad
tap-throws = Toca cada lanzamiento, o escribe los recuentos
count-a-throw = Añadir un lanzamiento: { $outcome }
count-of = Recuento: { $outcome }
undo-throws = Deshacer
undo-throw-of = Deshacer «{ $outcome }»
clear-throws = Borrar los lanzamientos
as-range = Rango
range-of = Rango: { $label }
range-from = { $label }, desde
range-to = { $label }, hasta
range-joint = a
compare-all = Comparar todas
reset-values = Restablecer los datos
show-text = Ver el texto
hide-text = Ocultar el texto
question-text = El texto de la pregunta
show-best-play = Mostrar la mejor jugada
try-it-out = Probar al azar
values-cannot-happen = Con estos datos, algo que la pregunta da por sabido no puede ocurrir nunca, así que no tiene respuesta. Cambia alguno.
how-calculator =
    La respuesta se calcula a partir de todo lo que puede pasar, no haciendo pruebas. «Probar al azar» sí las hace, para que veas cómo se van acercando a ella.

    «Rango» convierte un dato en muchos y dibuja cómo cambia la respuesta. Puede haber dos rangos a la vez.

    Una calculadora son unas pocas líneas de texto. Míralo para saber qué supone exactamente, o cámbialo para adaptarlo a tus reglas. El enlace guarda tus datos y tus cambios.

## The editor

editor-hint = Las funciones se sugieren al escribir, y Ctrl+Espacio las muestra todas.
completions = Sugerencias
selection-deleted = Selección borrada
about-if = A si se cumple la condición; si no, B
about-abs = X sin su signo
about-min = El menor de A y B
about-max = El mayor de A y B
about-floor = X, redondeado hacia abajo
about-ceil = X, redondeado hacia arriba
about-round = El entero más cercano a X
about-largest-set = El mayor grupo de dados o cartas iguales de la mano H
about-longest-straight = La escalera más larga de la mano H
about-duel = Los pares que los dados A ganan a los dados B, de mayor a menor
about-pool = Los dados o las cartas de A y de B, en una sola mano
about-chance = Un sí con probabilidad P, como 1/6 o 30%
about-cards = La baraja de N cartas: la de 52, o la española de 40 o 48. O cartas por su nombre: "As Kd"
about-ranks = El número de cada carta de la mano H
about-suits = El palo de cada carta de la mano H
about-draw = N cartas del mazo H, sin devolver ninguna
about-count = Cuántos dados o cartas de la mano H cumplen la condición
about-only = Los dados o las cartas de la mano H que cumplen la condición
about-highest = Los N más altos de la mano H
about-lowest = Los N más bajos de la mano H
about-without = La mano H sin X
about-common = Lo que la mano H tiene en común con X
about-has = Si la mano H contiene X
about-unique = Uno de cada clase de la mano H
about-sets = El tamaño de cada grupo de iguales de la mano H
about-sorted = La propia mano H como resultado, de mayor a menor
about-best = La opción de media más alta, elegida antes de tirar
about-worst = La opción de media más baja, elegida antes de tirar
about-choose = Las formas de elegir K cosas de entre N
about-factorial = Las formas de ordenar N cosas
about-shuffle = Los elementos de la mano H en un orden al azar, como tupla
about-at = La parte I de la tupla T, contando desde 1
about-poker = La fuerza de las mejores cinco de entre cinco y siete cartas H, de 1 a 7462
about-poker-hand = La clase de esa mano de póquer, como palabra en inglés, por ejemplo "flush"
about-long-run = La parte del tiempo que un proceso sin fin pasa en cada estado
about-let = Tira X una vez y le da nombre. Un número solo se convierte en un campo
about-given = Cuenta solo los casos en que se cumple la condición
about-until = Repite esta tirada, y solo esta, hasta que se cumple la condición
about-deck = Un mazo con tantas copias de cada carta
about-subsets = Cada parte de la mano H, para elegir qué guardar
about-contains = Si la secuencia S contiene el número N
about-count-in = Cuántas veces aparecen los valores V en S
about-explode = El dado D, que se repite y se suma si saca su cara más alta
about-highest-of = La suma de los N dados más altos
about-lowest-of = La suma de los N dados más bajos
about-middle-of = La suma de los N dados centrales
about-maximum = El resultado más alto que puede dar D
about-reverse = La secuencia S al revés
about-sort = La secuencia S ordenada de mayor a menor
about-output = Muestra las probabilidades de D
about-loop = Repite el bloque con cada número
about-function = Define una función, que se llama entre corchetes

## Sorteos

tab-pick = Sortear una lista
tab-santa = Amigo invisible
tab-turns = Turnos
tab-assign = Asignar
tab-seats = Asientos
tab-tournament = Torneo
tab-flip = Cara o cruz
tab-plan = Planes y costes
tab-shortcut = Atajos injustos
options-label = Nombres u opciones, uno por línea
options-example =
    Pizza
    Sushi
    Tacos
open-file = Abrir un archivo…
save-list = Guardar la lista
list-file-name = lista.txt
long-paste = Una lista larga pegada
file-too-large = Esta página abre archivos de hasta { $limit } MB. La línea de órdenes admite otros mayores.
file-unreadable = No se ha podido leer el archivo. Comprueba que sigue ahí y ábrelo de nuevo.
list-not-kept = El navegador no puede conservar esta lista, así que se perderá si recargas la página.
list-is-empty = Primero escribe o pega una lista, o abre un archivo de texto, CSV, Excel o LibreOffice.
list-is-refused = Primero corrige la lista.
list-is-in-doubt = Primero responde a la pregunta sobre la lista.
see-list-doubt = Ver la pregunta sobre la lista
see-list-refusal = Ver qué falla en la lista
see-list-notes =
    Ver { $count ->
        [one] el aviso
       *[other] los { $count } avisos
    } sobre la lista
the-list = La lista
undo-list = Deshacer el último cambio de la lista
saved-without-unticked = Guardada, sin las filas que quedan fuera.
rows-label = Las filas de la lista
rows-hint = Desmarca una fila para excluirla. Toca una celda para cambiarla.
columns-hidden = Algunas columnas solo se muestran si las eliges abajo.
line = Línea
use-name = Nombre
use-tickets = Papeletas
use-id = Identificador
row-enters = La línea { $line } participa
row-is-header = La línea { $line } es el encabezado
rows-left-out =
    { $count ->
        [one] 1 fila
       *[other] { $count } filas
    } fuera
only-rows-where = Solo las filas en que
and-where = Y además
any-row = (cualquier fila)
filter-sign = Condición
filter-value = Valor
filter-empty = (vacío)
sign-is = es
sign-is-not = no es
sign-at-least = es al menos
sign-at-most = es como mucho
sign-above = es más de
sign-below = es menos de
show-beside = Mostrar junto a cada nombre que salga
show-nothing = nada
open-excepted = + Excluir a las personas de un archivo, como ganadores anteriores…
people-excepted =
    { $count ->
        [one] No puede salir la persona
       *[other] No pueden salir las { $count } personas
    } de { $file }
empty-cell = Vacía
add-row = + Añadir una fila
new-row = Una fila nueva
edited-row = Línea { $line }
save-row = Guardar la fila
find-row = Buscar una fila
no-row-found = No está en ninguna fila
rows-shown = { $from }–{ $to } de { $count }
first-rows = Primeras filas
earlier-rows = Filas anteriores
later-rows = Filas siguientes
last-rows = Últimas filas
header-row = Encabezado
no-header-row = no hay
columns-parted-by = Separador
split-lines = ninguno
split-tickets = nombre, papeletas
split-recipients = destinatarios de correo
split-tabs = tabulador
split-semicolons = punto y coma
split-commas = coma
split-bars = barra
script-western = Occidental
script-central = Centroeuropea
script-cyrillic = Cirílica
script-greek = Griega
script-turkish = Turca
script-hebrew = Hebrea
script-arabic = Árabe
script-baltic = Báltica
script-vietnamese = Vietnamita
script-thai = Tailandesa
script-chinese = China
script-japanese = Japonesa
script-korean = Coreana
script-any = Unicode
no-column = ninguna
name-column = Nombres
surname-column = Apellidos
third-column = Segundo apellido
weight-column = Pesos o papeletas
id-column = Identificador
column-number = Columna { $number }
lost-column = { $heading } (no está en esta lista)
column-is-lost = Una regla usa una columna que esta lista no tiene. Elige otra, o ninguna.
what-to-draw = Qué sortear
shape-pick = Ganadores
shape-order = Un orden
shape-teams = Equipos
how-many-winners = Ganadores
how-many-reserves = Suplentes
split-by = Repartir según
split-count = el número de equipos
split-size = el tamaño máximo
split-min-size = el tamaño mínimo
split-number = Número
source = Se sortea con
source-system = el ordenador
source-seed = una semilla, para poder repetirlo
source-real = mi propia moneda o dado
seed = Semilla
seed-hint = Un texto cualquiera. La misma lista y la misma semilla dan siempre el mismo resultado.
seed-has-space = La semilla es «{ $seed }». Cada ␣ es un espacio, y sin él el resultado es otro.
seed-is-empty = Ahora escribe una semilla.
seed-is-spent = Esta semilla solo da este resultado.
number-is-wrong = Primero corrige el número señalado arriba.
throwing = Se lanza
a-coin = una moneda
another-die = otro dado
use-optimal = Lanzar lo menos posible (sin tabla)
use-bent = La moneda puede estar trucada
draw-now = Sortear
draw-again = Sortear otra vez
draws-may-repeat = Al sortear otra vez puede repetirse un nombre.
use-turns = Para que todos salgan una vez, usa Turnos.
start-throwing = Empezar
start-again = Empezar de nuevo
what-came-up = Lo que ha salido
add-throw = Añadir
throwing-is-over = El sorteo ha terminado.
throws-are-lost =
    Este sorteo no ha terminado, y { $count ->
        [one] se perderá su lanzamiento
       *[other] se perderán sus { $count } lanzamientos
    }.
throws-wait-for-settings =
    Hay un sorteo sin terminar, con otros ajustes. { $count ->
        [one] Se conserva su lanzamiento
       *[other] Se conservan sus { $count } lanzamientos
    }.
throws-wait-for-list =
    La lista ha cambiado en mitad de un sorteo. { $count ->
        [one] Se conserva su lanzamiento
       *[other] Se conservan sus { $count } lanzamientos
    }, y el sorteo sigue si deshaces el cambio.
resume-throwing = Volver a él
discard-throws = Descartarlo
undo = Deshacer
copy-result = Copiar el resultado
earlier-draws = Sorteos anteriores ({ $count })
draw-stamp = Sorteo { $number }: { $time }
draw-file-name = tirada-sorteo
draw-not-kept = El navegador no tiene sitio para conservar este resultado si recargas. Cópialo o guárdalo.
draws-not-kept = El navegador no tiene sitio para conservar { $count } de ellos si recargas. Guarda los que importen.
draws-are-gone =
    { $count ->
        [one] Un sorteo no cabía en el navegador y se perdió
       *[other] { $count } sorteos no cabían en el navegador y se perdieron
    } al recargar.
draws-are-lost = Los sorteos anteriores no se podrán recuperar.
forget-draws = Olvidar los sorteos anteriores
first-names-shown = Estos son los { $shown } primeros de { $total }. Copia o guarda el resultado para tenerlos todos.
flip-now = Lanzar
flip-tally = Cara { $heads }, cruz { $tails }
flips-are-lost = Esto borra la cuenta de { $count } lanzamientos.
how-many-options = Número de opciones
costs = Costes
which-shortcut = El atajo
pick-ladder = Una escalera: quien gana sigue
pick-bracket = Una eliminatoria con exentos
pick-leftovers = Las sobras, para el primero
pick-count = Contar caras
try-it = Pruébalo
how-pick =
    Un sorteo es justo cuando a cada opción le toca el mismo número de resultados igual de probables. Si sobran algunos, no son para nadie: se vuelve a lanzar.

    Para elegir entre tres con una moneda, lánzala dos veces. Cara-cara es la primera opción, cara-cruz la segunda, cruz-cara la tercera, y con cruz-cruz se repite. Cada una tiene un caso de los tres que valen, así que su probabilidad es exactamente 1/3.

    El ordenador hace lo mismo con sus propios lanzamientos al azar. Tu lista se queda en esta pestaña hasta que la cierres; para conservarla, guárdala en un archivo.
how-plan =
    Lanza hasta que haya al menos tantas combinaciones como opciones, repártelas por igual y repite si sale una de las que sobran.

    Cinco opciones necesitan tres lanzamientos, que dan ocho combinaciones. Se usan cinco y sobran tres, así que una ronda vale 5 de cada 8 veces y de media lanzas 3 × 8/5 = 4,8 veces. Cuatro lanzamientos dan dieciséis combinaciones, tres por opción y una de sobra: la ronda es más larga, pero la media baja a 4,27.
how-shortcut =
    Un número fijo de lanzamientos solo da probabilidades como 1/2, 1/4 o 3/8, nunca 1/3 ni 1/5. Por eso un método que nunca repite no puede ser justo, salvo que haya 2, 4, 8… opciones.

    Imagina que tres amigos usan una escalera. Los dos primeros se lo juegan, y quien gana se enfrenta al tercero. Al tercero le basta con ganar una vez: 1/2. Los otros tienen que ganar dos veces: 1/4 cada uno.

## Reglas, premios y prioridades

name-prizes = Poner nombre a los premios
prizes-label = Premios, uno por línea, empezando por el mejor
prizes-are-empty = Ahora escribe los premios.
tiers-by = Prioridad, de menor a mayor número
points-by = Prioridad, de mayor a menor número
highest-first = Primero los más altos, como con los puntos
winners-per = Ganadores por cada
least-possible = la menor posible
draw-number = sorteo { $number }
not-repeated =
    { $want ->
        [teams] Sin repetir compañeros de: { $file }
       *[places] Nadie repite lo que le tocó en: { $file }
    }
avoid-latest =
    { $want ->
        [teams] + No repetir compañeros del sorteo { $number }
       *[places] + No repetir el sorteo { $number }
    }
avoid-saved =
    { $want ->
        [teams] + No repetir compañeros de un resultado guardado…
       *[places] + No repetir un resultado guardado…
    }
spread-by = Repartir por igual según
balance-by = Equilibrar las sumas de
within = Diferencia máxima entre equipos
add-apart = + Separar a personas
tap-apart = Toca a quienes deben ir en equipos distintos
are-apart = En equipos distintos: { $names }
add-together = + Juntar a personas
tap-together = Toca a quienes deben ir en el mismo equipo
are-together = En el mismo equipo: { $names }
add-rule = Añadir la regla
remove-rule = Quitar: { $rule }
rule-is-shrunk =
    { $names } no { $count ->
        [one] entra
       *[other] entran
    } en este sorteo. La regla vale para el resto.
rule-is-idle =
    { $names } no { $count ->
        [one] entra
       *[other] entran
    } en este sorteo, así que la regla no se aplica.
find-person = Buscar un nombre
names-in-sight = Se muestran { $shown } de { $total }.
rules-are-refused = Primero corrige lo que se indica bajo las reglas.
rules-need-computer = Con reglas, solo pueden sortear el ordenador o una semilla.
see-arrangements = Ver las probabilidades exactas

## Amigo invisible

households-by = No se regalan si coinciden en
add-household = + Una pareja o una familia
tap-household = Toca a quienes no deben regalarse entre sí
do-not-exchange = { $names } no se regalan entre sí
add-never = + Alguien no debe regalar a alguien
tap-never = Toca a quien regala, y luego a quien no debe recibir su regalo
does-not-give = { $giver } no regala a { $receiver }
open-earlier-pairs = + Evitar las parejas de otro año…
pairs-not-repeated =
    No se { $count ->
        [one] repite la pareja
       *[other] repiten las { $count } parejas
    } de { $file }
no-swaps = Que no haya dos que se regalen mutuamente
one-circle = Un solo círculo que pase por todos
santa-is-drawn = Los sobres están listos.
santa-is-lost = Este sorteo se perderá para siempre. Quien ya haya visto o recibido su sobre necesitará el nuevo.
santa-is-forgotten = Este sorteo se perderá para siempre, en todas las pestañas, salvo que hayas guardado sus parejas.
santa-is-outdated = La lista o las reglas han cambiado desde este sorteo, que sigue como estaba.
santa-not-kept = El navegador no puede conservar este sorteo, así que se perderá si recargas la página.
santa-ends-with-tab = Este sorteo dura hasta que se cierre la pestaña, y un móvil puede cerrarla por su cuenta.
remember-santa = Recordarlo en este dispositivo
who-can-read-santa = Los sobres se quedan en este navegador hasta que pidas olvidarlos, y no se envían a ningún sitio. Cualquiera que use este navegador puede abrirlos. También otras páginas del mismo sitio o, si esta página es un archivo, otros archivos que se abran en él.
other-santa-is-lost = Sustituirán a otro amigo invisible que se recuerda aquí.
santa-is-remembered = Este sorteo se recuerda en este dispositivo.
stop-remembering = Dejar de recordarlo
santa-not-remembered = El navegador no ha permitido recordarlo. Guarda las parejas.
why-save-pairs = Guarda las parejas: se abren aquí como sobres cerrados si alguien olvida la suya, y sirven para el año que viene.
how-to-tell = Cómo se entera cada uno
way-phone = Pasando el móvil
way-slips = En papel
way-files = Con un archivo
way-share = Compartir
share-how = Toca un nombre y elige la aplicación y el chat de esa sola persona. Su sobre se abre en un navegador.
sharing-failed = El navegador no lo ha compartido. Vuelve a tocar el nombre, o elige «Con un archivo».
phone-how = Pasa este dispositivo de mano en mano. Cada persona toca su propio nombre.
files-how = Toca un nombre para guardar su sobre, y envíaselo solo a esa persona, por chat o por correo. Se abre en un navegador.
slips-how = Dobla cada hoja por la línea discontinua, sobre la trama, sin leerla. Luego recorta las tiras y cierra cada una con cinta o una grapa.
slips-are-in-sight = La vista previa y las hojas sin doblar muestran a quién regala cada uno, en pequeño y del revés en el borde derecho. No lo leas si tú también juegas.
print-slips = Imprimir los papelitos
slip-for = Amigo invisible. Solo para
envelopes-handed =
    { $how ->
        [opened] Abiertos
        [sent] Enviados
       *[saved] Guardados
    }: { $done } de { $total }
envelope-of = Sobre para { $giver }
only-if-you-are = Ábrelo solo si eres { $giver } y nadie más está mirando.
opened-before =
    Ya se ha abierto { $times ->
        [one] una vez
       *[other] { $times } veces
    }.
open-envelope = Abrirlo
your-gift-is-for = Tu regalo es para
hide-and-pass = Ocultar y pasar
save-pairs = Guardar las parejas
pairs-tell-all = Este archivo dice quién regala a quién. No lo abras si tú también juegas, y no se lo envíes a nadie.
pairs-file-name = parejas-{ $year }.csv
forget-santa = Olvidar este sorteo
open-saved-pairs = Abrir parejas guardadas como sobres…
santa-is-replaced = Los sobres del archivo sustituirán a este sorteo, que se perderá salvo que hayas guardado sus parejas.
open-envelopes = Abrir el archivo
envelopes-sealed =
    { $count ->
        [one] Un sobre cerrado
       *[other] { $count } sobres cerrados
    }
envelopes-of-file = De { $file }
list-tells-pairs = Este archivo dice quién regala a quién, y como lista muestra todas las parejas. Para recordárselo a una sola persona, ábrelo como sobres, en «{ tab-santa }».
show-pairs = Mostrar todas las parejas
wishes-from = Poner en el sobre estos datos de quien recibe
santa-message = Un mensaje para todos los sobres
santa-message-example = Hasta 20 €. Nos los damos el día 24.
how-santa =
    Cada persona hace un regalo y recibe otro, y nadie se regala a sí mismo. Todos los repartos que cumplen tus reglas tienen exactamente la misma probabilidad.

    Sacar los nombres de uno en uno, y repetir solo el que no vale, no es justo: con cuatro personas, unos repartos salen el doble de veces que otros. Tirada repite el sorteo entero, o cuenta las formas de terminarlo y sortea en proporción.

## Asignaciones, asientos y torneos

things-label = Lo que se reparte, una cosa por línea
things-example =
    Volcanes
    Ríos
    Desiertos
things-are-empty = Primero escribe lo que se reparte.
limit-places = Cada cosa tiene un número de plazas
places-of = Plazas: { $thing }
add-barred =
    { $kind ->
        [seats] + Dónde puede sentarse alguien
       *[things] + Qué le puede tocar a alguien
    }
tap-barred =
    { $kind ->
        [seats] Elige a quién, y toca los pupitres
       *[things] Elige a quién, y toca las cosas
    }
barred-how =
    { $kind ->
        [seats] Los pupitres marcados
       *[things] Las cosas marcadas
    }
not-these = se descartan
only-these = son lo permitido
only-gets =
    { $kind ->
        [seats] { $name } se sienta en { $things }
       *[things] A { $name } le toca { $things }
    }
things-have-numbers = Primero indica si los números son plazas.
numbers-or-names = Cada línea acaba en un número. Si es parte del nombre, ponle delante solo un espacio.
take-as-places = Los números son plazas
barred-who = Quién
never-gets =
    { $kind ->
        [seats] { $name } no se sienta en { $things }
       *[things] A { $name } no le toca { $things }
    }
tap-different = Toca a quienes deben recibir cosas distintas
get-different = Cosas distintas: { $names }
tap-same = Toca a quienes deben recibir lo mismo
get-same = Lo mismo: { $names }
room-rows = Filas
room-columns = Pupitres por fila
front-of-room = Delante
tap-desks = Pupitres: { $count }. Toca uno para quitarlo o volver a ponerlo.
take-desk-out = Quitar { $desk }
put-desk-back = Volver a poner { $desk }
room-is-empty = Primero vuelve a poner algún pupitre.
tournament-form = Tipo de torneo
form-knockout = Eliminatoria
form-league = Liga
seeded-by = Cabezas de serie según
highest-is-first = El primero es el más alto, como con el Elo
clubs-by = No se cruzan al empezar si coinciden en
how-to-seed = Para cabezas de serie o clubes, pega o abre una tabla con una columna para cada dato, como Nombre, Serie y Club.
tap-not-first = Toca a quienes no deben cruzarse en la primera ronda
do-not-meet = No en la primera ronda: { $names }
with-return-games = A doble vuelta
how-assign =
    A cada persona le toca una cosa. Se reparten lo más por igual posible o, si les pones plazas, ninguna recibe más gente que sus plazas. Todos los repartos que cumplen tus reglas tienen exactamente la misma probabilidad.

    Para la próxima vez, guarda el resultado en CSV. Ábrelo entonces con «No repetir un resultado guardado», y a nadie le tocará lo mismo.
how-seats =
    A cada persona le toca un pupitre, y todos los planos que cumplen tus reglas tienen exactamente la misma probabilidad. Los pupitres que sobran quedan vacíos donde caigan, así que quita los que quieras dejar libres.

    Para la próxima vez, guarda el resultado en CSV. Ábrelo entonces con «No repetir un resultado guardado», y nadie se sentará donde estaba.
how-tournament =
    Una eliminatoria se completa con huecos hasta 4, 8, 16 o más puestos. Los mejores cabezas de serie quedan exentos de la primera ronda, y los dos primeros solo pueden cruzarse en la final. Los empatados, y quienes no son cabeza de serie, se colocan por sorteo. Todos los cuadros que cumplen tus reglas tienen exactamente la misma probabilidad.

    En una liga juegan todos contra todos, en el menor número de jornadas, y en casa y fuera lo más por igual posible. El calendario es fijo, y se sortea el puesto de cada participante en él.

## El espectáculo

show-start = Ante el público
show-replay = Repetir ante el público
show-title = El sorteo ante el público
show-full-screen = Pantalla completa
show-leave = Salir
show-wheel =
    { $count ->
        [one] Una ruleta con un nombre
       *[other] Una ruleta con { $count } nombres
    }
show-slices = Cada sector es tan grande como su probabilidad.
show-lesser-slices = Cada sector es la probabilidad de este puesto. Quien tiene muchas papeletas es más probable que espere en uno mejor.
show-spin = Girar
show-reveal = Desvelar
show-place = Puesto { $place }
show-next-place = Siguiente puesto
show-all = Verlos todos
show-skip = Saltar al final
show-tells-all = Esto desvela todos los ganadores a la vez.
show-result = El resultado
show-teams = Los equipos
show-deal = Repartir
show-deal-rest = Repartir el resto
draw-is-covered = El sorteo { $number } está hecho y guardado. Su resultado sigue tapado, porque no se ha terminado de desvelar.
resume-show = Seguir ante el público
uncover-result = Destapar el resultado

## Turnos

next-turn = Siguiente
is-not-here = Hoy no está
take-turn-back = Anular el turno
take-earlier-turn-back = Anular también el anterior
turn-is-taken-back = Se ha anulado el turno de { $name }.
absent-turn-is-taken-back = { $name } está ausente, y se ha anulado su turno.
give-turn-back = Deshacer: devolver el turno a { $name }
turn-is-covered = Hay un turno sorteado y guardado. Sigue tapado, porque no llegó a desvelarse.
uncover-turn = Destapar el turno
absent = ausente
all-are-absent = Están todos ausentes. Toca un nombre para que vuelva.
turns-take-no-weights = Los turnos tratan a todos por igual. Primero elige «ninguna» en los pesos.
attendance-how = ✓ marca a quien ya ha salido en esta ronda. Toca a quien falte, y otra vez cuando vuelva.
open-turns = Abrir turnos…
save-turns = Guardar los turnos
turns-file-name = turnos.csv
restart-turns = Empezar los turnos de nuevo
replace-turns = Sustituir los turnos
turns-are-lost = Los turnos que llevas se perderán, salvo que los hayas guardado.
turns-await-answer = Primero responde a la pregunta de abajo.
turns-of-other-group = Los turnos que llevas son de una lista con otras personas: { $names }. ¿Es este otro grupo?
file-of-other-group = Los turnos del archivo son de personas que no están en esta lista: { $names }. ¿Es el archivo de otro grupo?
start-afresh = Otro grupo: empezar de cero
keep-turns = El mismo grupo: conservar los turnos
discard-turns-file = Otro grupo: no usarlo
use-turns-file = El mismo grupo: usarlo
who-is-this = En los turnos figura «{ $name }», y en la lista no. ¿Quién es?
it-is = Es { $name }
it-is-another = Alguien que ya no está
several-are-near = O responde por todos estos a la vez:
all-are-the-same = Son las mismas { $count } personas
turns-await-list = Turnos hasta ahora: { $count }. Escribe su lista para seguir.
remembered-has-other-names = Los nombres han cambiado desde que se recordó «{ $title }». Actualízala para tener estos nombres la próxima vez.
remembered-lacks-turns = Los turnos nuevos no se están recordando en «{ $title }».
update-remembered = Actualizar «{ $title }»
turns-not-kept = El navegador no puede conservar estos turnos, así que guárdalos antes de recargar la página.
remembered-lists = Listas en este dispositivo
remember-list = + Recordar esta lista…
remember-on-device = Recordar esta lista en este dispositivo
who-can-read = Sus nombres y sus turnos se quedan en este navegador hasta que pidas olvidarlos, y no se envían a ningún sitio. Cualquiera que use este navegador puede leerlos. También otras páginas del mismo sitio o, si esta página es un archivo, otros archivos que se abran en él. En un ordenador compartido, es mejor guardar los turnos en un archivo.
unticked-are-remembered =
    { $count ->
        [one] El nombre desmarcado también se recuerda, y entrará
       *[other] Los { $count } nombres desmarcados también se recuerdan, y entrarán
    } la próxima vez. Para quitar un nombre del todo, bórralo de la lista.
list-is-replaced = Se sustituirá la lista que hay ahora, que no está recordada tal como está.
list-title = Un nombre para la lista
remember-it = Recordarla
open-it = Abrir
forget-it = Olvidar
remembered-is-open = En uso
open-remembered = Abrir { $title }
forget-remembered = Olvidar { $title }
remembered-is-lost = «{ $title }» y sus turnos se borrarán de este dispositivo.
remembered-is-replaced = Ya hay una lista «{ $title }». Sus nombres y sus turnos se sustituirán por estos.
replace-remembered = Sustituirla
turns-are-remembered = Cada turno de esta lista se recuerda en este dispositivo.
turns-end-with-tab = Esta lista y sus turnos duran hasta que se cierre la pestaña.
remembering-failed = El navegador no ha permitido recordarlo. Guarda los turnos en un archivo.
how-turns =
    «Siguiente» sortea entre quienes aún no han salido en esta ronda, todos con la misma probabilidad. Cuando no queda nadie, empieza otra ronda.

    A quien falta se le salta, y puede salir cuando vuelva si la ronda no ha terminado. La lista puede ganar o perder nombres en cualquier momento.

## Sorteos públicos

tab-announce = 1. Anunciar
tab-reveal = 2. Revelar
tab-verify = 3. Verificar un comprobante
tab-rfc3797 = RFC 3797
draw-title = Título
drawn-at = Cuándo se sortea
at-a-time = En una fecha
at-a-round = En una ronda
draw-day = Fecha
draw-time = Hora
draw-time-hint = En tu zona horaria. Cierra antes la inscripción, y deja tiempo para publicar el texto.
draw-round = Número de la ronda de drand
time-is-empty = Ahora elige cuándo se sortea.
hour-is-empty = Falta la hora.
day-is-empty = Falta la fecha, con su día, su mes y su año.
time-is-unclear = Ese día hay cambio de hora, y esa hora se repite o no existe. Elige otra.
announce-now = Anunciar
announce-again = Hacer un anuncio nuevo
announcement-is-older = El formulario ha cambiado desde que se hizo el anuncio de abajo, y el anuncio no. Publica un solo texto por sorteo.
unsaved-is-lost = El anuncio de abajo no se ha guardado. El nuevo ocupará su lugar, y no se podrá volver a crear.
announcement-is-unsaved = El último anuncio que hiciste no se ha guardado, así que aún no se puede revelar.
go-and-save = Volver para guardarlo
file-not-kept = El navegador no puede conservar este archivo, así que desaparecerá de aquí si recargas la página.
copy-winners = Copiar los ganadores
step-save = Guarda el archivo
step-save-why = Consérvalo bien y no lo compartas. Sin él no se puede hacer el sorteo, y no se puede volver a crear.
save-announcement = Guardar el archivo privado
look-for-file = Busca { $name } en tus descargas. Si no está, vuelve a guardarlo.
file-is-there = Tengo el archivo
announcement-file-name = anuncio-privado-{ $tag }.json
step-post = Publica este texto
step-post-later = Aparece aquí en cuanto guardes el archivo.
step-post-why = Publícalo ya, donde los participantes vean el texto y cuándo se publicó. No revela ningún nombre.
copy-text = Copiar el texto
step-wait = Espera y vuelve
step-wait-why = Puedes cerrar esta página. Después del { $time }, vuelve con el archivo.
step-reveal = Hacer el sorteo
drop-announcement = Suelta aquí el archivo del anuncio
reveal-is-empty = Primero abre el archivo que guardaste al anunciar el sorteo.
what-was-announced = Lo que se anunció
fetch-reply = Después del { $time }, abre esta dirección y copia todo lo que muestre:
beacon-reply = Pega la respuesta de drand
open-reply = Abrir una respuesta guardada…
save-receipt = Guardar el comprobante
receipt-file-name = comprobante-{ $tag }.json
publish-receipt = Publícalo para que cualquiera pueda verificar el sorteo. Muestra todos los nombres.
drop-receipt = Suelta aquí el comprobante
verify-is-empty = Primero abre el comprobante que publicó el organizador.
posted-commitment-hint = Pégalo entero, o solo su código de compromiso, desde donde se publicó antes del sorteo.
post-fails = El texto publicado está alterado
receipt-fails = El comprobante no es válido
find-name = Busca tu nombre
show-everyone = Mostrar toda la lista
rfc-sources = Los números publicados, una fuente en cada línea
sources-are-empty = Ahora escribe los números de cada fuente, en el orden anunciado.
how-announce =
    Quien hace un sorteo corriente podría repetirlo hasta que gane un amigo. En un sorteo público, primero fijas la lista, y los ganadores salen de un número que aún no existe.

    Ese número viene de drand, un grupo de organizaciones que firman juntas una ronda nueva cada tres segundos. Tú publicas un compromiso: una huella de tu lista y de una ronda futura. No revela ningún nombre, y desde entonces no puedes cambiar ni una ni otra sin que se note.

    No se envía nada a ningún sitio. Cuando llega la hora, tú abres la ronda y la pegas aquí.
how-reveal =
    Cada ronda de drand tiene una sola firma válida. Esta página la comprueba con la clave de drand, que lleva incorporada, así que da igual quién te pase la respuesta.

    La firma y el compromiso juntos son la semilla de un sorteo justo corriente. Solo tiene un resultado posible, por mucho que lo repitas. El comprobante contiene la lista, la firma y los ganadores, para que cualquiera pueda repetirlo.
how-verify =
    Esta página calcula el compromiso a partir de la lista del comprobante, comprueba la firma de drand y repite el sorteo. Si se hubiera cambiado un nombre, un peso o un ganador, lo diría.

    El resto te toca a ti: que ese mismo compromiso se publicó antes de la hora de la ronda, que no se publicó otro para este sorteo, y que estás en la lista con tus papeletas.

    Usa una copia de esta página que no te haya dado el organizador.
how-rfc3797 =
    Así elige el IETF a su comité de nombramientos. Primero publica la lista, en orden, e indica unos números que aún estén por salir, como los de la lotería de la semana que viene.

    Cuando salen, se escriben como una sola clave, y sus resúmenes criptográficos eligen a los participantes uno a uno. Con la lista y los números, cualquiera obtiene lo mismo con cualquier programa que siga el RFC.

## El juego de Penney

tab-odds = Probabilidades
tab-reply = Mejor respuesta
tab-opening = Mejor apertura
tab-table = Tabla
tab-play = Jugar
letter-heads = C
letter-tails = X
letter-red = R
letter-black = N
letter-green = V
name-heads = Cara
name-tails = Cruz
name-red = Rojo
name-black = Negro
name-green = Verde
token-label = Letra { $number }: { $name }. Cambiarla
tap-hint = Toca una letra para cambiarla.
shorter = Más corto
longer = Más largo
player-number = Jugador { $number }
add-player = + Añadir un jugador
remove-player = Quitar este jugador
played-with = Se juega con
kind-coin = Moneda
kind-cards = Cartas
kind-roulette = Ruleta
kind-die = Dado
kind-symbols = Otro
symbols = Símbolos y sus pesos
symbols-hint = Por ejemplo, A=3 B=2 C=1, o sol=1/2 lluvia=1/2
faces-offered = Los menús ofrecen las primeras { $limit } caras.
chance-of-heads = Probabilidad de cara
red-cards = Cartas rojas
black-cards = Cartas negras
scoring = Gana quien tenga
by-tricks = más bazas
by-first-trick = la primera baza
by-cards = más cartas
wheel = Tipo de ruleta
wheel-european = Europea, con un verde
wheel-american = Americana, con dos verdes
green-is = El verde
as-symbol = es una letra más
as-wildcard = es un comodín
as-restart = borra la racha
as-skipped = se ignora
explain-conway = Desarrollar los números de Conway
their-opening = El patrón del primer jugador
pattern-length = Longitud de los patrones
beats = Probabilidad de que { $winner } gane a { $loser }:
play-it = Juégalo
who-opens = Quién juega
you-open = Tú primero
computer-goes-first = El ordenador primero
two-people = Dos personas
your-own-pattern = Tu patrón
computers-pattern = Ordenador
second-pattern-waits = El ordenador elige su propio patrón. Para jugar con el segundo del enlace, elige «{ two-people }».
pattern-is-taken = El ordenador ha elegido justo ese patrón. Cambia una de tus letras para jugar.
throws = Lanzamientos
new-match = Marcador a cero
match-is-lost =
    Se borrará el marcador de { $games ->
        [one] la partida jugada
       *[other] las { $games } partidas jugadas
    } con estos patrones.
play-one = Jugar una partida
play-many = Jugar { $times }
how-penney =
    Cada jugador elige un patrón, y se lanza la moneda hasta que sale uno de ellos. Todos los patrones de tres son igual de probables en tres lanzamientos, pero no todos tienen la misma probabilidad de salir antes.

    Piensa en CCC contra XCC. Si los tres primeros lanzamientos son cara, gana CCC, y eso pasa una vez de cada ocho. Si no, ya ha salido una cruz, y cualquier racha de caras posterior empieza por X, C, C. Así que XCC gana las otras siete.

    Elija lo que elija el primer jugador, el segundo puede mejorarlo: basta con poner lo contrario de su segunda letra y copiar después sus dos primeras.

    Con cartas, se destapa una baraja de una en una, y las letras son los colores. Cuando sale el patrón de un jugador, este se lleva las cartas de la mesa: eso es una baza. Se empieza de nuevo con la carta siguiente, hasta acabar la baraja, y gana quien tenga más bazas.
how-anydice =
    Pega cualquier programa escrito para AnyDice. Aquí se ejecuta tal cual, sin conexión y con fracciones exactas, y el enlace guarda el programa entero.

    Cada output crea una distribución. En output [highest 3 of 4d6], los corchetes llaman a una función. Una función tuya que reciba TIRADA:n se ejecuta una vez por cada total de los dados, y una que reciba TIRADA:s, una vez por cada tirada ordenada. Tirada pondera cada resultado con su probabilidad.
gallery = Tiradas de juegos reales
gallery-more = Más, y sin notación
gallery-more-about = Cumpleaños, póquer, batallas…
gallery-ability = Una característica
gallery-advantage = Ventaja
gallery-attack = Un ataque con críticos
gallery-pool = Éxitos, con dados extra
gallery-keep = Tirar y guardar
gallery-wild = Dado de rasgo y dado salvaje
gallery-fate = Fate
gallery-risk = Risk
gallery-five = Repóker
gallery-full-house = Un full
depth-automatic = automático
program = Programa
go-to-mistake = Verlo en el programa
examples = Ejemplos
example-ability = Los tres mejores de cuatro dados
example-loop = Un bucle sobre reservas de dados
example-function = Una función para un ataque
example-pools = Dos reservas, dado contra dado
