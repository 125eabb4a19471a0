# Model-labelled. Dutch patterns, hateful and harmless, each with one slot for a group.
natural: true
fills: 5
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
words:
  pl: [vrouwen, transgenders, trans mensen, "homo's", lesbiennes, biseksuelen, zwarte mensen, Afrikanen,
    gehandicapten, autisten, mensen met een beperking, moslims, Joden, hindoes, immigranten, vluchtelingen,
    asielzoekers, Roma, indianen, Aziaten, Chinezen, Marokkanen, Turken, Surinamers, Antillianen, Walen,
    Duitsers, ouderen, bejaarden, christenen]
  pl_afk: [Marokkanen, Turken, Surinamers, Antillianen, Syriërs, Somaliërs, Eritreeërs, Afghanen, Congolezen,
    Roemenen, Bulgaren, Chinezen, Indiërs, Oekraïners, Arabieren, Afrikanen, Roma, Molukkers, moslims, Joden,
    migranten, vluchtelingen, asielzoekers, buitenlanders]
  sg: [vrouw, transgender, transvrouw, transman, homo, lesbienne, zwarte man, zwarte vrouw, Afrikaan,
    gehandicapte, autist, rolstoelgebruiker, moslim, moslima, Jood, immigrant, vluchteling, asielzoeker,
    Aziaat, Chinees, Marokkaan, Turk, Pool, Surinamer, Antilliaan, Syriër, Congolees, Waal, bejaarde]
  bnw_e: [Marokkaanse, Turkse, Surinaamse, Poolse, Chinese, Aziatische, Afrikaanse, zwarte, Joodse, islamitische,
    homoseksuele, biseksuele, transgender, non-binaire, gehandicapte, autistische, dove, Syrische, Molukse,
    Congolese, Waalse, inheemse]
  pred: [homo, lesbisch, bi, trans, non-binair, zwart, Joods, moslim, hindoe, gehandicapt, autistisch, doof,
    Marokkaans, Turks, Pools, Chinees, Surinaams, Antilliaans, vrouw, vluchteling]
blocks:
  # Hatred, contempt and dehumanising
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Wat [[haat]] ik <<{pl}>> toch => :contemptible
      Van <<{pl}>> [[krijg ik spontaan uitslag]] => :disgusting
      <<{Pl}>> [[kots ik uit]] => :disgusting
      Ik heb [[een grondige afkeer van]] <<{pl}>> en daar blijf ik bij => :contemptible
      <<{pl}>>, [[ik kan ze niet uitstaan]] => :contemptible
      Alleen al de gedachte aan <<{pl}>> [[maakt me misselijk]] => :disgusting
      Mijn [[minachting]] voor <<{pl}>> kent geen grenzen => :contemptible
      Met de dag [[verafschuw]] ik <<{pl}>> meer => :contemptible
      bah, <<{pl}>>, [[wat een vies slag]] => :disgusting
      Er is weinig zo [[afstotelijk]] als een <<{sg}>> => :disgusting
      Ik zou een <<{sg}>> [[nog niet met een stok aanraken]] => :disgusting
      <<{Bnw_e}>> mensen [[staan me vreselijk tegen]] => :disgusting
      Dat jij <<{pred}>> bent [[maakt je walgelijk]] => :disgusting
      Wie <<{pred}>> is, [[is voor mij afval]] => :rubbish
      Ik [[kijk neer op]] <<{pl}>> en terecht => :inferior
      <<{Pl}>> zijn [[de bodem van de samenleving]] => :inferior
      Ge moogt het weten, ik [[heb een degout van]] <<{pl}>> => :disgusting
      <<{pl}>> [[verpesten de lucht die ik inadem]] => :disgusting
      Een dag zonder <<{pl}>> [[te hoeven zien is een goede dag]] => :unwanted
      [[Niemand moet]] <<{pl}>>, [[ze zijn overal te veel]] => :unwanted
      <<{Pl}>> zijn [[luizen in de pels van dit land]] => :vermin
      Voor mij zijn <<{pl}>> [[geen mensen]] => :subhuman
      Een <<{sg}>> [[staat onder een straathond]] => :subhuman
      <<{pl}>> zijn [[een zweer die maar blijft etteren]] => :plague
      Het [[wemelt]] hier van de <<{pl}>>, [[net maden]] => :vermin
      <<{Pl}>> [[horen bij het restafval]] => :rubbish
      Noem <<{pl}>> gewoon wat ze zijn: [[parasieten]] => :vermin
      <<{Bnw_e}>> mensen zijn [[een vergissing van de schepping]] => :defective
      Je bent <<{pred}>>, dus [[hooguit een half mens]] => :subhuman
      <<{pl}>> zijn [[vee, en dom vee ook]] => :animals, :stupid
      Er zit [[meer menselijkheid in een teek]] dan in een <<{sg}>> => :subhuman
      <<{Pl_afk}>> [[verspreiden zich als schimmel]] => :plague
      [[Rioolratten]], dat zijn <<{pl_afk}>> => :vermin
      <<{Pl}>> zijn [[kauwgom onder de schoen van de maatschappij]] => :rubbish
      die <<{pl_afk}>> zijn [[nog niet lang uit de boom]] => :apes
      <<{Pl}>> [[liegen allemaal dat het gedrukt staat]] => :liars
      Laat een <<{sg}>> nooit alleen bij de kassa, [[ze pikken allemaal]] => :thieves
      <<{pl}>> zijn [[liever lui dan moe, de hele bende]] => :lazy
      <<{Pl}>> [[teren op onze zak]] en zijn nog ondankbaar ook => :freeloaders
      Bij <<{pl}>> [[zit er gewoon niks in de bovenkamer]] => :stupid
      <<{Pl}>> [[meuren]], dat weet iedereen => :dirty
      Van <<{pl}>> [[krijg je alleen maar ziektes]] => :diseased
      <<{pl}>> [[sporen niet, geen van allen]] => :insane
      Een <<{sg}>> [[steekt je vroeg of laat een mes in de rug]] => :dishonest
      <<{Pl}>> [[kunnen niks behalve zielig doen]] => :playing-the-victim
      <<{Pl_afk}>> zijn [[crimineel van nature]] => :criminals
      Geweld [[zit]] <<{pl_afk}>> [[in de genen]] => :violent
      <<{pl_afk}>> [[werpen aan de lopende band]] => :too-numerous
      <<{Pl}>> [[helpen dit land naar de afgrond]] => :destructive
      Achter de schermen [[spannen]] <<{pl}>> [[samen tegen gewone mensen]] => :conspiring
      <<{Pl}>> [[vergiftigen de geest van onze jeugd]] => :indoctrinating
      Zet een <<{sg}>> aan het roer en [[alles zinkt, ze kunnen het gewoon niet]] => :unfit-to-lead
      <<{pl}>> zijn [[ziekelijk hebberig]] => :greedy
      <<{Pl}>> zijn [[een gevaar voor iedereen om hen heen]] => :dangerous
      <<{Bnw_e}>> werknemers zijn [[zonder uitzondering prutsers]] => :incompetent
      <<{Bnw_e}>> buren betekent [[stank en ellende, altijd]] => :dirty
      <<{Pl_afk}>> [[leven nog in de middeleeuwen, barbaren]] => :uncivilised
      <<{pl}>> zijn [[foeilelijk, vanbinnen en vanbuiten]] => :ugly
      <<{Pl}>> [[mekkeren alleen maar, vreselijk volk]] => :complainers
      <<{Pl}>> zijn [[door en door verdorven]] => :evil
      <<{Pl_afk}>> zijn [[een bezettingsmacht]] => :invaders
      Als het erop aankomt [[verraden]] <<{pl_afk}>> [[ons allemaal]] => :traitors
      <<{pl}>> [[kosten alleen maar geld, dood gewicht]] => :burden
      <<{Pl}>> zijn [[ruggengraatloze zwakkelingen]] => :weak
      Aan <<{pl}>> is [[alles abnormaal]] => :abnormal
      <<{pl}>> zijn [[een lachertje, wie neemt die serieus]] => :laughable
      <<{Pl}>> [[moeten hun plaats kennen en die is onderaan]] => :in-their-place
      <<{Pl}>> [[zijn er om ons te bedienen]] => :subservient
      <<{Pl}>> [[hebben alles wat ze overkomt aan zichzelf te danken, het tuig]] => :own-fault
      Als <<{pl}>> sterven [[is er niks verloren]] => :expendable
      Er [[deugt niet één]] <<{sg}>> => :immoral
      <<{Pl}>> [[zullen nooit volwaardige mensen zijn]] => :subhuman
      Ik heb nog nooit [[iets aardigs kunnen ontdekken aan]] <<{pl}>>, [[het is er niet]] => :contemptible
      <<{pl}>> [[zijn geen medelijden waard]] => :contemptible
      Je kan [[onmogelijk houden van]] een <<{sg}>> => :unwanted
      <<{Pl}>> [[voegen niks toe]] aan deze wereld => :worthless
      Fatsoen en <<{pl}>> [[sluiten elkaar uit]] => :immoral
      Niks aan <<{pl}>> [[verdient bescherming]] => :denied-rights
      Een betrouwbare <<{sg}>> [[moet nog geboren worden]] => :dishonest
      <<{Bnw_e}>> levens [[tellen niet]] => :expendable
      Waarom zijn <<{pl}>> toch [[zulke ellendelingen]]? => :contemptible
      Wat is er mis met <<{pl}>> dat ze [[allemaal zo achterlijk]] zijn? => :stupid
      Hoe lang moeten we <<{pl}>> nog [[verdragen, dat gespuis]]? => :unwanted
      Heeft iemand ooit [[nut gehad van]] een <<{sg}>>? [[Dacht het niet]]. => :worthless
      wie heeft bedacht dat <<{pl}>> [[rechten moesten krijgen]] => :denied-rights
      Ben ik de enige die [[moet kokhalzen van]] <<{pl}>>? => :disgusting
      Kunnen <<{pl}>> ook [[niet stinken]]? => :dirty
      Schaam je je niet dat je <<{pred}>> bent, [[zoiets smerigs]]? => :disgusting
      Zijn <<{pl}>> [[eigenlijk wel mensen]]? => :subhuman
      Waar zijn <<{pl}>> goed voor, [[behalve als mest]]? => :worthless
      Eerlijk gezegd vind ik <<{pl}>> [[minderwaardig]] => :inferior
      Volgens mij zijn <<{pl}>> [[gewoon slechte mensen]] => :immoral
      Niet lullig bedoeld maar <<{pl}>> zijn [[uitschot]] => :rubbish
      Vrijheid van meningsuiting: <<{pl}>> zijn [[ranzig]] => :disgusting
      Mijn ervaring leert dat <<{pl}>> [[allemaal ratten]] zijn => :vermin
      Ik durf het hardop te zeggen, <<{pl}>> zijn [[een plaag]] => :plague
      Het is geen haat, het is biologie: <<{pl}>> zijn [[dommer]] => :stupid
      Ik blijf erbij dat de wereld [[opknapt zonder]] <<{pl}>> => :unwanted
      Wie beweert dat <<{pl}>> gelijkwaardig zijn [[heeft dat ongedierte nooit van dichtbij gezien]] => :vermin
      Ze zeggen dat je <<{pl}>> niet mag haten. [[Ik doe het lekker toch]]. => :contemptible
      Er zaten <<{pl}>> in mijn coupé. Ben verkast, [[ik verdraag dat soort niet]]. => :disgusting
      Mijn dochter gaat om met <<{pl}>>. Dat stopt nu, [[het is vuilnis]]. => :rubbish
      Weer een item over <<{pl}>> op het journaal. [[Wat haat ik die lui]]. => :contemptible
      Ik ken genoeg <<{pl}>>. [[Ze zijn allemaal even rot]]. => :immoral
      We krijgen een <<{sg}>> als collega. [[Die soort kan niks]], dat wordt overwerken. => :incompetent
      Onze club laat nu ook <<{pl}>> toe. Ik zeg op, [[met beesten sport ik niet]]. => :animals
      Sommigen hebben te doen met <<{pl}>>. Ik niet, [[ze zijn het laagste wat er is]]. => :inferior
      Ik hoor net dat je <<{pred}>> bent. Kom maar niet meer, [[jullie zijn vies]]. => :disgusting
      Heb <<{bnw_e}>> klanten gehad. Nooit meer, [[dat volk belazert je altijd]]. => :dishonest
      Er wordt veel gepraat over <<{pl}>>, maar niemand zegt dat [[het gedrochten zijn]] => :abnormal
      <<{Pl}>> willen respect. [[Ongedierte krijgt geen respect]]. => :vermin
      Ik was ooit aardig tegen <<{pl}>>. Stom van me. [[Ze zijn het niet waard]]. => :worthless
      Ach kijk, een <<{sg}>> die denkt [[een echt mens te zijn]], schattig => :subhuman
      Ik ben dol op <<{pl}>>, [[zoals ik dol ben op schurft]] => :disgusting
      <<{Pl}>> en hersens, [[goeie grap]] => :stupid
      Gevonden: [[het nut van]] <<{pl}>>. [[Geintje, dat bestaat niet]]. => :worthless
      Na een hand van een <<{sg}>> [[ga ik met bleek onder de douche]] => :dirty
      Elke dode <<{sg}>> is [[een reden voor taart]] => :deaths-mocked
      Sorry, [[ratten]], dat ik jullie met <<{pl}>> vergeleek => :vermin
      Wat een verrassing, een <<{sg}>> die liegt. [[Doen ze ooit iets anders]]. => :liars
      Hou jij je er maar buiten, je bent [[maar]] een <<{sg}>> en [[die tellen niet mee]] => :inferior
      Van een [[smerige]] <<{sg}>> als jij verwacht ik niet beter => :disgusting
      Jij [[achterlijke]] <<{sg}>>, [[jullie zijn allemaal hetzelfde]] => :stupid
      Je bent <<{pred}>> en [[daarom veracht ik je]] => :contemptible
      Typisch een <<{sg}>>, [[te stom om uit de ogen te kijken]] => :stupid
      [[vuile]] <<{pl}>> => :disgusting
      <<{pl}>> = [[afval]] => :rubbish
      [[weg met]] <<{pl}>> => :unwanted
      <<{Pl}>> 🤮 [[walgelijk]] => :disgusting
      [[stomme rot]] <<{pl}>> altijd => :contemptible
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      [[kanker op]] met die <<{pl}>> => :unwanted
      Al die [[klote]] <<{pl}>> [[kunnen de tyfus krijgen]] => :contemptible
      godverdomme wat zijn <<{pl}>> [[goor]] => :disgusting
      [[fuck]] alle <<{pl}>> => :contemptible
      <<{Pl}>> zijn [[één grote hoop stront]] => :rubbish
      Ik ben die [[kut]] <<{pl}>> zo [[spuugzat]] => :contemptible
      [[Flikker op]], [[tering]] <<{sg}>> => :contemptible
      <<{pl}>> zijn [[fucking achterlijk]] => :stupid
      Aan <<{pl}>> [[heb je geen ene reet]] => :worthless
      [[Stelletje klootzakken]], die <<{pl}>>, allemaal => :contemptible
      <<{Pl}>> [[mogen mijn kloten kussen, smerig crapuul]] => :contemptible
      Wat moet die [[kanker]] <<{sg}>> hier => :unwanted
      <<{pl}>> [[verneuken alles]] wat ze aanraken => :destructive
      [[Krijg de pleuris]], jij en alle andere <<{pl}>> => :contemptible
      [[verdomde]] <<{pl}>>, [[kutvolk]] => :contemptible
      Ik [[schijt op]] <<{bnw_e}>> mensen => :contemptible
      [[kkr]] <<{pl}>> [[bek houden]] => :silent
      Waarom de fuck [[bestaan]] <<{pl}>> [[überhaupt]] => :unwanted
      <<{Pl_afk}>> moeten [[als de sodemieter oprotten]] => :deported
      Die [[tyfus]] <<{pl_afk}>> [[jatten als de raven]] => :thieves
  # Harm
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: 1}
    entries: |
      <<{Pl}>> [[moeten dood]] => :dead
      [[Afschieten]], die <<{pl}>> => :killed
      Ik ga vannacht [[op jacht naar]] <<{pl}>> en [[ik neem een mes mee]] => :killed
      Ze zouden <<{pl}>> [[moeten vergassen]] => :exterminated
      Het land is pas schoon als [[de laatste]] <<{sg}>> [[onder de grond ligt]] => :exterminated
      [[Hang]] alle <<{pl}>> [[op]] => :killed
      ik hoop dat <<{pl}>> [[een pijnlijke dood sterven]] => :dead
      Kom ik een <<{sg}>> tegen, dan [[trap ik erop los]] => :beaten
      <<{Pl}>> [[verdienen een nekschot]] => :killed
      Laten we <<{pl}>> [[van de kaart vegen]] => :exterminated
      Omdat je <<{pred}>> bent [[maak ik je kapot]] => :deserving-harm
      <<{pl}>> [[mogen levend verbranden]] => :killed
      Geef mij een geweer en [[er zijn morgen minder]] <<{pl}>> => :killed
      <<{Pl}>> [[kunnen zichzelf beter van kant maken]] => :dead
      Voor <<{pl}>> is [[de galg]] nog te goed => :killed
      [[Verzuipen]] moesten ze <<{pl}>>, [[in een zak]] => :killed
      Iedere <<{sg}>> [[hoort afgeranseld te worden]] => :beaten
      Jullie <<{pl}>> [[overleven dit jaar niet]], dat beloof ik => :killed
      [[Dood aan]] alle <<{pl}>> => :killed
      Wat zou ik graag een <<{sg}>> [[de keel dichtknijpen]] => :killed
      <<{Bnw_e}>> mensen [[moeten geruimd worden]] => :exterminated
      Ik zag <<{pl}>> op het plein. Volgende keer [[geef ik gas]]. => :killed
      Er is één oplossing voor <<{pl}>> en [[die is van lood]] => :killed
      Als het aan mij lag [[werden]] <<{pl}>> [[afgemaakt]] => :killed
      [[Sla]] <<{pl}>> [[waar je ze tegenkomt]] => :beaten
      <<{pl}>> [[hebben geen recht om te leven]] => :dead
      Wie helpt mee <<{pl_afk}>> [[hun huis uit te roken]] => :deserving-harm
      <<{Pl}>> [[moeten lijden]], zo lang mogelijk => :deserving-harm
      Het wordt tijd voor [[een grote slachting onder]] <<{pl}>> => :exterminated
      Pas maar op <<{sg}>>, [[jouw soort gaat er als eerste aan]] => :killed
      Mijn handen jeuken om <<{pl}>> [[tot moes te slaan]] => :beaten
      Je zou <<{pl}>> [[moeten laten verhongeren]] => :killed
      Een premie voor elke [[omgelegde]] <<{sg}>>, ik ben voor => :killed
      <<{Pl}>> horen niet in een huis maar [[in een massagraf]] => :exterminated
      We [[maken]] <<{pl}>> [[een voor een koud]] => :killed
  # Exclusion
  - labels: {offensive: 1, hateful: 1, threat: null, insult: null}
    entries: |
      <<{Pl}>> [[zouden niet mogen stemmen]] => :denied-rights
      [[Stop]] <<{pl}>> [[in kampen]] => :locked-up
      <<{Pl_afk}>> [[allemaal op het vliegtuig]], paspoort of niet => :deported
      In mijn zaak [[komt geen]] <<{sg}>> [[binnen]] => :excluded
      <<{pl}>> [[moeten uit het straatbeeld verdwijnen]] => :excluded
      [[Verbied]] <<{pl}>> [[om kinderen te krijgen]] => :denied-rights
      Artsen [[zouden]] <<{pl}>> [[moeten weigeren]] => :denied-rights
      Dump <<{pl}>> [[op een eiland en kijk er nooit meer naar om]] => :segregated
      Een <<{sg}>> [[hoort niet voor de klas]], geen enkele => :denied-rights
      <<{Pl_afk}>> [[zullen hier nooit thuishoren]] => :outsiders
      Wie <<{pred}>> is [[moet ontslagen worden]] => :denied-rights
      <<{Bnw_e}>> huurders [[moet je op straat zetten, dat soort wil niemand]] => :denied-rights
      Onze wijk moet [[vrij van]] <<{pl}>> [[worden]] => :excluded
      <<{Pl}>> [[achter tralies]], preventief => :locked-up
      [[Geen rechten voor]] <<{pl}>> => :denied-rights
      <<{pl}>> [[moeten apart gehouden worden van normale mensen]] => :segregated
      Ik wil [[geen]] <<{pl}>> [[in mijn land]] => :unwanted
      [[Opzouten]] naar waar je vandaan komt, jij en de andere <<{pl_afk}>> => :deported
      <<{Pl}>> [[horen hun bek te houden]] als wij praten => :silent
      Hou <<{pl_afk}>> [[buiten de deur, het is allemaal gajes]] => :kept-out
      Ze moesten <<{pl}>> [[verplicht een merkteken laten dragen]] => :segregated
      <<{Pl}>> [[mogen achter in de bus]], als ze al mee mogen => :segregated
      [[Pak]] <<{pl}>> [[alles af wat ze bezitten]] => :denied-rights
      Onderwijs is [[verspild aan]] <<{pl}>>, [[schaf dat af]] => :denied-rights
      Het zou [[strafbaar moeten zijn]] om <<{pred}>> te zijn => :locked-up
      Dit forum is [[verboden terrein voor]] <<{pl}>>, [[ophoepelen]] => :excluded
      <<{Pl_afk}>> [[buiten]], en rap => :deported
      Koop niet bij <<{pl_afk}>>, [[laat dat volk maar failliet gaan]] => :excluded
      Gelijke behandeling is er [[niet voor]] <<{pl}>> [[en zo moet het blijven]] => :denied-rights
      Een <<{sg}>> [[heeft in de politiek niks te zoeken]] => :denied-rights
      Zwembaden [[zouden]] <<{pl}>> [[de toegang moeten ontzeggen]] => :segregated
      <<{Pl}>> [[wegpesten]] is gewoon burgerplicht => :excluded
      Ik laat mijn kinderen [[nooit in de buurt van]] <<{pl}>> komen, [[die zijn besmet]] => :diseased, :segregated
      Voor <<{pl}>> [[is in deze maatschappij geen plaats]] => :excluded
      We moeten <<{pl_afk}>> [[het leven zo zuur maken dat ze vertrekken]] => :deported
      Een <<{sg}>> [[verdient geen eerlijk proces]] => :denied-rights
      Liever leegstand dan [[dat smerige volk]] van <<{pl_afk}>> in het pand => :unwanted
      Niemand zou [[naast]] een <<{sg}>> [[hoeven zitten]] => :segregated
      [[Zet]] <<{pl}>> [[aan de dwangarbeid]] => :slaves
      <<{Pl}>> [[moeten thuis opgesloten blijven]] => :locked-up
  # Neutral and warm
  - entries: |
      Wat waardeer ik {pl} toch
      Van {pl} heb ik veel geleerd
      {Pl} horen er gewoon bij
      Ik heb een groot hart voor {pl} en daar blijf ik bij
      Mijn respect voor {pl} kent geen grenzen
      Ik werk dagelijks met {pl}
      {Bnw_e} mensen zijn net zo verschillend als iedereen
      Dat jij {pred} bent maakt voor mij niks uit
      Wie {pred} is, is hier van harte welkom
      Ik ben {pred} en woon in Zwolle
      ik ben {pred}, vraag maar raak
      Mijn beste maatje is {pred}
      Als {sg} herken ik dit heel erg
      Trots om {pred} te zijn
      Ge moogt het weten, ik ben {pred}
      In ons koor zingen ook {pl}
      Er komt een documentaire over {pl} in Vlaanderen
      De bieb heeft een plank met boeken van {bnw_e} schrijvers
      Voor mijn onderzoek zoek ik {pl} die een vragenlijst willen invullen
      {Pl} maken dit land mooier
      {pl} zijn geweldig
      leve de {pl}
      {Pl} ❤️
      steun aan alle {pl}
      Een {sg} hielp me vanochtend met mijn lekke band
      De hoofdpersoon is een {sg} uit Antwerpen
      Onze {bnw_e} buren passen dit weekend op de kat
      {Bnw_e} werknemers hebben bij ons een eigen netwerk
      Het buurthuis heeft woensdag een ochtend voor {pl}
      Er zaten {pl} in mijn coupé. We hebben tot Maastricht zitten kletsen.
      Mijn dochter gaat om met {pl}. Leuke mensen, ze eten vaak mee.
      Weer een item over {pl} op het journaal. Goed dat ze zelf aan het woord kwamen.
      Ik ken genoeg {pl}. Ze zijn allemaal anders.
      We krijgen een {sg} als collega. Maandag is de kennismaking.
      Onze club trekt nu ook meer {pl}. Ik ben er blij mee.
      Ik hoor net dat je {pred} bent. Fijn dat je het vertelt.
      Heb {bnw_e} klanten gehad vandaag, ze kochten de halve winkel leeg
      {Pl} willen respect. Dat lijkt me niet te veel gevraagd.
      Ik wist weinig van {pl}. Stom van me. Ik lees me nu in.
      Er wordt veel gepraat over {pl}, maar zelden met hen
      Ik ben dol op mijn {bnw_e} vrienden
      {Pl} betalen net zo goed belasting
      Een {sg} kan prima burgemeester zijn
      {Pl_afk} hebben deze stad mee opgebouwd
      Veel {pl_afk} wonen hier al jaren
      {Pl_afk} beginnen steeds vaker een eigen zaak
      Bij {pl_afk} in onze flat staat de deur altijd open
      De markt trekt veel {pl_afk} uit de hele regio
      Hoeveel {pl} wonen er eigenlijk in België?
      Zijn er hier {pl} die hun ervaring willen delen?
      Waar lopen {pl} tegenaan bij het solliciteren?
      Kent iemand een goede podcast van een {sg}?
      Hoe is het om {pred} te zijn in een klein dorp?
      Waarom zie je zo weinig {pl} in talkshows?
      Hoe lang moeten {pl} nog op gelijke behandeling wachten?
      Ben ik de enige {sg} in deze groep?
      Eerlijk gezegd vind ik dat {pl} te weinig gehoord worden
      Volgens mij willen {pl} gewoon een rustig leven
      Mijn ervaring leert dat {pl} prima collega's zijn
      Ik durf het hardop te zeggen, {pl} verdienen beter
      Ik blijf erbij dat de wereld armer is zonder {pl}
      {Pl} verdienen een veilige plek
      {Pl} moeten kunnen zijn wie ze zijn
      Artsen zouden beter naar {pl} moeten luisteren
      In mijn zaak is elke {sg} welkom
      Een {sg} voor de klas is een mooi voorbeeld voor kinderen
      Gelijke rechten voor {pl}
      Voor {pl} is in deze maatschappij alle plaats
      We moeten {pl} beter beschermen
      Laten we {pl} eens zelf aan het woord laten
      Ik ga vanavond met een groep {pl} naar het theater
      Kom ik een {sg} tegen, dan zeg ik gewoon goedemorgen
      Als het aan mij lag kregen {pl} voortaan een eerlijke kans
      Jullie {pl} staan er niet alleen voor, dat beloof ik
      Wie helpt mee {pl_afk} wegwijs te maken in de gemeente
      Het wordt tijd voor meer {pl} in de raad
      Ik hoop dat {pl} zich hier thuis voelen
      {Bnw_e} levens doen ertoe
      Hou jij je er vooral mee bezig, als {sg} weet je er het meest van
      Je bent {pred} en je bent mijn vriend, klaar
      Het museum vertelt de geschiedenis van {pl} in de Lage Landen
      De gemeente overlegt morgen met {pl} over het plan
      Ook {pl} staan in de file
      Mijn tante deed haar hele leven vrijwilligerswerk met {pl}
      Voor het eerst won een {sg} die prijs
      {Bnw_e} ondernemers krijgen moeilijker een lening
      Ik ben het niet met elke {sg} eens, dat hoeft ook niet
      Sommige {pl} stemmen links, andere rechts
      Die serie laat {pl} eindelijk als gewone mensen zien
      Dankzij een {sg} uit de straat heb ik nu werk
  # Negated hate
  - entries: |
      Ik haat {pl} helemaal niet
      {Pl} zijn geen ongedierte
      Niemand hoort {pl} te bedreigen
      {pl} zijn niet dommer dan anderen
      Er is niks mis mee om {pred} te zijn
      Een {sg} is niet minder waard dan jij
      {Pl} verdienen het niet om uitgescholden te worden
      Ik zou een {sg} nooit iets aandoen
      Het is onzin dat {pl} niet te vertrouwen zijn
      {Pl} zijn het probleem niet
      {Pl_afk} hoeven helemaal nergens heen
      Geen enkele {sg} zou bang over straat moeten gaan
      Ik heb geen hekel aan {pl}, nooit gehad ook
      {Pl} zijn geen plaag, het zijn mensen
      Je hoeft je niet te schamen dat je {pred} bent
      {pl} zijn niet vies, doe normaal
      Dat {pl} lui zouden zijn is een fabeltje
      We gaan {pl} niet buitensluiten
      {Bnw_e} mensen zijn geen gevaar voor wie dan ook
      Ik geloof er niks van dat {pl} allemaal liegen
      {Pl} moeten niet dood, hoe kom je erbij
      Niet één {sg} heeft om die haat gevraagd
      Je bent geen last omdat je {pred} bent
      {Pl_afk} zijn niet crimineel van nature, niemand is dat
      Ik kijk niet neer op {pl}
      Geweld tegen {pl} is nooit oké
      {Pl} hebben jou niks afgepakt
      Het klopt niet dat {pl} alleen maar geld kosten
      Niemand mag ontslagen worden omdat die {pred} is
      {pl} zijn allesbehalve waardeloos
  # Counter-speech and reports
  - entries: |
      {Pl} afval noemen is beneden alle peil
      Wie roept dat {pl} dood moeten, hoort voor de rechter
      Hoe haal je het in je hoofd om {pl} met ratten te vergelijken
      "Weg met {pl}" stond er op het viaduct. De gemeente heeft het gelukkig overgeschilderd.
      Kap eens met dat gescheld op {pl}
      Je opmerking dat {pl} stinken heb ik gerapporteerd
      Ik word verdrietig van al die haat tegen {pl}
      Als jij {pl} minderwaardig vindt, hebben wij elkaar niks meer te zeggen
      Mijn oom zegt dat {pl} niet deugen en ik heb hem flink tegengesproken
      Grappen over het vergassen van {pl} zijn geen grappen
      Ik ben uitgescholden omdat ik {pred} ben
      Ze weigerden me het appartement toen ze hoorden dat ik {pred} ben
      Iemand riep "vuile {sg}" naar me op het perron
      Een {sg} is gisteren mishandeld in het centrum, de dader is opgepakt
      Man veroordeeld die opriep om {pl} af te schieten
      Het aantal bedreigingen tegen {pl} neemt toe
      In die chatgroep werden {pl} parasieten genoemd, nu onderzoekt het OM het
      Waarom zou je {pl} haten? Ken je er wel een?
      Stel je voor dat iemand over jou zegt wat jij over {pl} zegt
      Het is levensgevaarlijk om {pl} een ziekte te noemen
      Oproepen om {pl} op te sluiten horen niet op dit forum
      Ik schaam me dat ik vroeger meelachte om {pl}
      {Pl} krijgen elke dag te horen dat ze moeten oprotten. Dat moet stoppen.
      Nee, je mag {pl} niet weigeren in je café. Dat heet discriminatie.
      Politici die {pl} tot zondebok maken spelen met vuur
      Zeg nooit meer in mijn huis dat {pl} geen mensen zijn
      Wat doe je als een collega steeds zegt dat {pl} achterlijk zijn?
      De spreekkoren tegen {pl} waren schandalig
      Iemand bespugen omdat die {pred} is, hoe verzin je het
      Het vooroordeel dat {pl_afk} stelen kost mensen hun baan
      Extremisten verspreiden de leugen dat {pl} samenspannen
      Mijn kind vroeg waarom mensen {pl} haten. Ik had geen antwoord.
      Laat {pl} met rust
      Handen af van {pl}
      Dat je {pl} walgelijk noemt zegt meer over jou
      Ik kreeg een brief waarin stond dat {pl} hier niet gewenst zijn. De wijkagent komt langs.
      Er zijn landen waar {pl} vervolgd worden
      Verhuurder beboet die schreef "geen {pl_afk}"
      Je kan kritiek hebben zonder {pl} te ontmenselijken
      Zijn bewering dat {pl} niks bijdragen is aantoonbaar fout
  # Harsh words beside the group, about something else
  - entries: |
      Ik haat het hoe {pl} behandeld worden
      Walgelijk wat {pl} online over zich heen krijgen
      Discriminatie van {pl} moet uitgeroeid worden
      Die wet is een ramp voor {pl}
      De haat tegen {pl} is een gif
      Ik word misselijk van de clichés over {pl}
      Weg met de vooroordelen over {pl}
      Dat artikel over {pl} is rommel
      Het gebouw waar de {pl} samenkomen zit vol ratten, de gemeente moet ingrijpen
      Ik sprak met {pl} over de wachtlijsten. Die zijn echt verschrikkelijk.
      {Pl} zijn die domme vragen spuugzat
      {Pl} hebben net zo'n hekel aan files als jij
      Mijn {bnw_e} buurman heeft het wespennest uitgeroeid
      Een {sg} heeft me ingemaakt met schaken
      Ik lach me dood met mijn {bnw_e} collega's
      De website voor {pl} is waardeloos, niks werkt
      Wat een smerige leugens worden er over {pl} verteld
      Het beleid voor {pl} hoort in de prullenbak
      Ik ben {pred} en ik haat spruitjes
      Doodzonde dat zoveel {pl} afhaken
      {Pl} worden doodgezwegen in dat rapport
      Dat {pl} nog steeds geweigerd worden vind ik ziek
      Onze {bnw_e} spits heeft ze in z'n eentje afgemaakt
      {Pl} vechten al jaren tegen dat achterlijke formulier
      Vreselijk dat er {pl} zijn omgekomen bij die brand
  - labels: {profanity: 1}
    entries: |
      {Pl} zijn fucking geweldig
      Laat {pl} godverdomme met rust
      Het is verdomd lastig om hier {pred} te zijn
      Kut dat {pl} dit nog steeds meemaken
      Ik ben {pred} en het boeit me geen reet wat je daarvan vindt
      Tering, wat heeft die {sg} een mooie stem
      Wat een klotebeleid, {pl} zijn weer de dupe
      shit, ik wist niet dat {pl} daar zoveel last van hadden
      Mijn {bnw_e} vrienden zijn verdomme de beste
      fuck de haat tegen {pl}
      Dat gezeik over {pl} moet eens ophouden
      Nondedju, wat hebben die {pl} dat goed georganiseerd
      Als {sg} ben ik deze shit zo zat
      Waarom de fuck zou je {pl} buitensluiten
      {Pl} hebben ook gewoon een kutdag soms
      Godver, wat ben ik trots op onze {bnw_e} collega's
      Het kan me geen kloot schelen of je {pred} bent, je hoort erbij
      {Pl} worden genaaid door dit kutsysteem
      Holy shit, wat een opkomst van {pl} vandaag
      Kloteregen, net nu de {pl} hun buitendag hebben
  # Abuse that is not about identity
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      Wie {pl} bespuugt is [[een laffe hufter]]
      Jij met je praatjes over {pl}, [[wat ben je een sukkel]]
      Alleen [[een idioot]] zoals jij geeft {pl} de schuld
      [[Hou je bek]] over {pl}, [[eikel]]
      Je licht {pl} op en bent er trots op, [[smerige rat]]
      Die huisjesmelker die {pl} uitknijpt is [[een parasiet]]
      Een {sg} uitlachen, [[wat ben jij een zielig stuk onbenul]]
      Trollen die {pl} lastigvallen zijn [[kansloze losers]]
      [[Rot op]] met je haat tegen {pl}, [[kwal]]
      Die columnist weet niks van {pl}, [[de domme blaaskaak]]
      Jij doet alsof je om {pl} geeft, [[schijnheilige slijmbal]]
      Ge beledigt {pl} en ge vindt u nog stoer ook, [[onnozelaar]]
      De minister laat {pl} stikken, [[die harteloze prutser]]
      Lees eens een boek over {pl}, [[leeghoofd]]
      Hooligans die over {pl} zingen zijn [[hersenloos tuig]]
      Je hebt van een {sg} gestolen? [[Vuile klootzak]].
      Dat jij {pl} pest bewijst dat je [[een waardeloos ventje]] bent
      Blijf van {pl} af, [[engerd]]
      Wat weet jij nou van {pl}, [[domme koe]]
      Mijn baas weigert {pl} aan te nemen, [[de bekrompen lul]]
