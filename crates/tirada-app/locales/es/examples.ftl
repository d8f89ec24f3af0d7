### Las palabras de las calculadoras. El archivo inglés explica sus atributos.

example-ability-scores =
    .title = Puntuaciones de característica
    .about = Seis puntuaciones para un personaje nuevo de D&D, cada una con los tres mejores de varios dados: hasta dónde llega la mejor y cuánto suman.
    .input-dice = Dados por puntuación
    .input-wanted = Puntuación que esperas
    .word-at-least-one-score-that-high = Al menos una llega a eso
    .word-one-score = Una puntuación
    .word-all-six-added-up = La suma de las seis

example-bands =
    .title = Grados de éxito
    .about = Dos dados y un modificador dan un fallo, un éxito parcial o uno completo, como en Apocalypse World y sus derivados (PbtA).
    .input-bonus = Modificador
    .input-edge = Tiras [-1: los dos peores de tres dados, 0: dos dados, 1: los dos mejores de tres dados]
    .input-partial = Éxito parcial desde
    .input-full = Éxito completo desde
    .word-a-success-of-either-kind = Algún tipo de éxito
    .word-the-result = El resultado
    .word-miss = fallo
    .word-partial = parcial
    .word-full = completo

example-birthdays =
    .title = El problema del cumpleaños
    .about = La probabilidad de que dos personas de un grupo cumplan años el mismo día, si todos los días son igual de probables. La paradoja es que bastan muy pocas.
    .input-people = Personas en el grupo
    .input-days = Días del año
    .comment-1 = Entran de una en una, y cada una puede caer en un día ya ocupado.
    .word-two-share-a-birthday = Dos cumplen el mismo día
    .word-someone-else-in-the-group-shares-yours = Alguien más del grupo cumple cuando tú

example-blackjack =
    .title = La mano del crupier en el blackjack
    .about = Dónde acaba el crupier según la carta que enseña, si se planta con cualquier 17 y hay tantas barajas que no influyen las cartas repartidas.
    .input-shown = La carta que enseña; el as es 1
    .comment-1 = Un as vale 11 mientras con eso no se pase.
    .word-the-dealer-busts = El crupier se pasa
    .word-the-dealers-total = Puntos del crupier
    .word-bust = más de 21

example-coin-flips =
    .title = Caras en varios lanzamientos
    .about = Cuántas caras salen al lanzar muchas veces una moneda, equilibrada o no: la distribución binomial.
    .input-flips = Lanzamientos
    .input-wanted = Caras que buscas
    .input-heads = Probabilidad de cara
    .word-exactly-that-many-heads = Exactamente esas caras
    .word-that-many-or-more = Esas o más
    .word-number-of-heads = Número de caras

example-combo =
    .title = Robar un combo
    .about = La probabilidad de tener dos cartas concretas al llegar a un turno, en Magic, Yu-Gi-Oh!, Pokémon o cualquier juego con mazo.
    .input-size = Cartas del mazo
    .input-first = Copias de la primera carta
    .input-second = Copias de la segunda carta
    .input-seen = Cartas robadas, con la mano inicial
    .word-you-hold-both-cards = Tienes las dos cartas
    .word-you-hold-the-first = Tienes la primera
    .word-you-hold-the-second = Tienes la segunda

example-craps =
    .title = Craps, el pase inglés
    .about = La apuesta a la línea de pase del casino: 7 u 11 gana, 2, 3 o 12 pierde, y cualquier otra suma debe repetirse antes que un 7.
    .input-point = El punto [0: aún no hay, 4: 4, 5: 5, 6: 6, 8: 8, 9: 9, 10: 10]
    .word-the-pass-line-wins = Gana la línea de pase
    .word-throws-until-it-is-settled = Tiradas hasta que se decide

example-damage =
    .title = Daño en un asalto
    .about = Ataques con un d20, como en Dungeons & Dragons (D&D, DnD): un 1 siempre falla, y un 20 impacta y duplica los dados.
    .input-attacks = Ataques
    .input-bonus = Bonificador de ataque
    .input-armour = Clase de armadura
    .input-edge = Tiras [-1: con desventaja, 0: normal, 1: con ventaja]
    .input-dice = Dados de daño
    .input-sides = Caras de esos dados
    .input-extra = Bonificador de daño
    .word-damage-in-the-round = Daño en el asalto
    .word-an-attack-hits = Un ataque impacta

example-five-dice =
    .title = Cinco dados, guardando lo mejor
    .about = La probabilidad de una jugada en la generala, el Yahtzee o el póquer de dados, si tras cada tirada guardas los dados que más convienen.
    .input-goal = Vas a por [0: cinco iguales, 1: cuatro iguales, 2: un full, 3: una escalera de cinco, 4: una escalera de cuatro]
    .input-throws = Tiradas
    .word-you-get-it = Lo consigues
    .name-dice = dados
    .name-left = quedan
    .name-kept = guardados
    .name-keep = guardar

example-hit-wound-save =
    .title = Impactar, herir y salvar
    .about = Los ataques que superan tres tiradas de dado, como en Warhammer 40.000 (40k) y Age of Sigmar.
    .input-attacks = Ataques
    .input-hit = Impacta con
    .input-reroll = Al impactar se repiten [0: ninguna, 1: los unos, 2: todos los fallos]
    .input-wound = Hiere con
    .input-save = El objetivo salva con [2: 2+, 3: 3+, 4: 4+, 5: 5+, 6: 6+, 7: sin salvación]
    .input-needed = Heridas que necesitas
    .word-unsaved-wounds = Heridas no salvadas
    .word-you-get-the-wounds-that-you-need = Haces las heridas que necesitas

example-lottery =
    .title = Una lotería
    .about = La probabilidad de llevarse el bote con una apuesta, o de acertar algunos números, en un sorteo como la Primitiva, de 6 entre 49.
    .input-numbers = Números entre los que elegir
    .input-picked = Números de una apuesta
    .input-prize = Aciertos del premio menor
    .word-the-jackpot = El bote
    .word-any-prize = Algún premio
    .word-numbers-matched = Aciertos

example-medical-test =
    .title = Una prueba médica
    .about = La probabilidad de tener una enfermedad tras dar positivo o negativo: el teorema de Bayes, y por qué engañan los falsos positivos.
    .input-prevalence = Personas enfermas
    .input-sensitivity = Enfermas que dan positivo
    .input-specificity = Sanas que dan negativo
    .word-ill-after-a-positive-result = Tener la enfermedad, tras dar positivo
    .word-ill-after-a-negative-result = Tenerla, tras dar negativo
    .word-a-positive-result = Dar positivo

example-opening-hand =
    .title = La mano inicial y su mulligan
    .about = Las tierras en siete cartas de un mazo de Magic, y la probabilidad de una mano que merezca la pena si puedes robar otras siete.
    .input-size = Cartas del mazo
    .input-lands = Tierras del mazo
    .input-fewest = Mínimo de tierras para quedártela
    .input-most = Máximo de tierras para quedártela
    .input-mulligans = Mulligans que harías
    .word-you-keep-the-first-hand = Te quedas la primera mano
    .word-you-keep-one-with-the-mulligans = Te quedas alguna, con los mulligans
    .word-lands-in-a-hand = Tierras en una mano

example-pity =
    .title = Un premio raro con garantía
    .about = Tiradas en un gacha o en cajas de botín con «pity»: la probabilidad sube tras una mala racha y al final el premio es seguro.
    .input-rate = Probabilidad en cada tirada
    .input-soft = Tirada desde la que sube
    .input-climb = Lo que sube en cada tirada
    .input-hard = Tirada en la que es seguro
    .input-done = Tiradas desde tu último premio
    .input-saved = Tiradas que te puedes permitir
    .word-you-get-it-with-the-pulls-you-have = Te sale con las tiradas que tienes
    .word-pulls-that-it-takes = Tiradas que hacen falta

example-poker =
    .title = Todas las jugadas del póquer
    .about = La probabilidad de recibir cada jugada del póquer en cinco cartas, de la pareja a la escalera real.
    .input-pack = La baraja [52: 52 cartas, 36: 36 cartas desde el seis, 32: 32 cartas desde el siete]
    .comment-1 = El as también va por debajo de la carta más baja de la baraja.
    .word-your-hand = Tu jugada
    .word-royal-flush = escalera real
    .word-straight-flush = escalera de color
    .word-four-of-a-kind = póquer
    .word-full-house = full
    .word-flush = color
    .word-straight = escalera
    .word-three-of-a-kind = trío
    .word-two-pairs = doble pareja
    .word-one-pair = pareja
    .word-high-card = carta alta

example-risk =
    .title = Una batalla entera de Risk
    .about = Quién gana si los dos bandos tiran todos los dados que pueden hasta que uno se queda sin ejércitos. No cuentes el que tiene que quedarse atrás.
    .input-attackers = Ejércitos que atacan
    .input-defenders = Ejércitos que defienden
    .comment-1 = Da los atacantes que quedan. El defensor gana los empates.
    .word-the-attacker-wins = Gana el atacante
    .word-attacking-armies-left = Ejércitos atacantes que quedan

example-rounds-to-win =
    .title = Asaltos para ganar un combate
    .about = Cuánto se tarda en derribar a un monstruo con un ataque por asalto, en D&D, Pathfinder o cualquier juego con puntos de golpe.
    .input-health = Puntos de golpe del monstruo
    .input-hit = Probabilidad de impactar
    .input-dice = Dados de daño
    .input-sides = Caras de esos dados
    .input-extra = Bonificador de daño
    .input-limit = Asaltos que puedes aguantar
    .word-rounds-to-win = Asaltos para ganar
    .word-you-win-in-time = Ganas a tiempo

example-ruin =
    .title = La ruina del jugador
    .about = Apuestas las fichas de una en una hasta llegar a tu meta o quedarte sin ninguna. En la ruleta, el rojo gana 18 veces de cada 37.
    .input-chips = Fichas al empezar
    .input-goal = Fichas con las que te retiras
    .input-win = Probabilidad de ganar una apuesta
    .word-you-reach-your-goal = Llegas a tu meta
    .word-bets-until-it-is-over = Apuestas hasta acabar

example-run-of-heads =
    .title = Una racha de caras
    .about = La probabilidad de que salgan varias caras seguidas al lanzar muchas veces una moneda. Es mayor de lo que parece.
    .input-flips = Lanzamientos
    .input-run = Caras seguidas
    .input-heads = Probabilidad de cara
    .comment-1 = Solo importan los lanzamientos que faltan y la racha que se lleva.
    .word-a-run-that-long-or-longer = Una racha así o más larga

example-snakes-and-ladders =
    .title = Serpientes y escaleras
    .about = Cuántos turnos tarda un jugador en llegar a la casilla 100 en el tablero de Chutes and Ladders.
    .input-start = Tu casilla, o 0 antes de empezar
    .input-finish = Si te pasas de 100 [0: no te mueves, 1: ganas, 2: rebotas]
    .comment-1 = Cada par es dónde empieza una escalera o una serpiente, y adónde lleva.
    .word-turns-to-finish = Turnos hasta llegar

example-spanish-pack =
    .title = Una mano de la baraja española
    .about = Oros, figuras y parejas en una mano de brisca, mus o tute.
    .input-pack = La baraja [40: 40 cartas, 48: 48 cartas]
    .input-dealt = Cartas de la mano
    .word-at-least-one-card-of-coins = Al menos una carta de oros
    .word-at-least-one-court-card = Al menos una figura
    .word-two-or-more-of-one-rank = Dos o más del mismo número
    .word-cards-of-coins = Cartas de oros

example-stickers =
    .title = Un álbum de cromos
    .about = Cuántos cromos o figuritas hay que comprar para llenar un álbum sin cambiar ninguno: el problema del coleccionista.
    .input-album = Cromos del álbum
    .input-owned = Cromos distintos que ya tienes
    .word-stickers-to-buy = Cromos que hay que comprar

example-success-pool =
    .title = Una reserva de dados con pifias
    .about = Dados de diez caras, como en Vampiro y el Mundo de Tinieblas: cada 1 anula un éxito, y un 1 sin ningún éxito es una pifia.
    .input-dice = Dados de la reserva
    .input-difficulty = Dificultad
    .input-needed = Éxitos que necesitas
    .word-you-succeed = Lo consigues
    .word-you-botch = Sacas una pifia
    .word-successes = Éxitos

example-symbol-dice =
    .title = Dados con símbolos
    .about = Los dados narrativos de Genesys y Star Wars, en los que los fallos anulan éxitos y las amenazas anulan ventajas.
    .input-ability = Dados verdes de capacidad
    .input-proficiency = Dados amarillos de pericia
    .input-boost = Dados azules de beneficio
    .input-difficulty = Dados morados de dificultad
    .input-challenge = Dados rojos de desafío
    .input-setback = Dados negros de complicación
    .comment-1 = Una cara es (éxitos, ventajas). Un triunfo cuenta como éxito, y una desesperación como fallo.
    .word-you-succeed = Lo consigues
    .word-you-succeed-with-advantage = Lo consigues con ventaja
    .word-you-succeed-with-threat = Lo consigues con amenaza
    .word-a-triumph = Un triunfo
    .word-net-successes = Éxitos netos

example-three-doors =
    .title = Las tres puertas
    .about = El problema de Monty Hall. Eliges una puerta y el presentador, que sabe dónde está el premio, abre otra vacía. ¿Te conviene cambiar?
    .input-doors = Puertas
    .input-opened = Puertas vacías que abre el presentador
    .comment-1 = Si elegiste mal, el premio está tras una de las otras puertas cerradas.
    .word-you-win-by-switching = Ganas si cambias
    .word-you-win-by-staying = Ganas si no cambias

example-two-events =
    .title = Dos sucesos
    .about = La probabilidad de que ocurran los dos, alguno o ninguno de dos sucesos independientes, A y B.
    .input-first = Probabilidad de A
    .input-second = Probabilidad de B
    .word-both = Los dos
    .word-at-least-one = Al menos uno
    .word-exactly-one = Solo uno
    .word-neither = Ninguno

example-urn =
    .title = Bolas de una urna
    .about = Cuántas bolas rojas sacas de una bolsa, con reemplazamiento o sin él: las distribuciones hipergeométrica y binomial.
    .input-balls = Bolas en la urna
    .input-red = Cuántas son rojas
    .input-taken = Bolas que sacas
    .input-back = Cada bola que sacas [0: se queda fuera, 1: se devuelve]
    .input-wanted = Bolas rojas que buscas
    .word-exactly-that-many-red-balls = Exactamente esas bolas rojas
    .word-that-many-or-more = Esas o más
    .word-red-balls-taken = Bolas rojas que salen

example-wait-for-six =
    .title = Esperar a que salga un seis
    .about = Cuántas tiradas de un dado hacen falta para sacar un seis, o varios: las distribuciones geométrica y binomial negativa.
    .input-sixes = Seises que necesitas
    .input-order = Tienen que salir [0: en cualquier momento, 1: seguidos]
    .input-throws = Tiradas que tienes
    .word-throws-that-it-takes = Tiradas que hacen falta
    .word-your-throws-are-enough = Te bastan tus tiradas
