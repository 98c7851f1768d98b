<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="it">
  <!-- A fictional wiki, written for wikimill. Its places, people and works are invented. -->
  <siteinfo>
    <sitename>Sample</sitename>
    <dbname>sample-it</dbname>
    <base>https://it.example.org/wiki/Main_Page</base>
    <case>first-letter</case>
    <namespaces>
      <namespace key="1" case="first-letter">Discussione</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Categoria</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Porto Ontano</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">[[File:Porto Ontano.jpg|miniatura|Il molo visto dal [[Airone (traghetto)|traghetto]]]]
'''Porto Ontano''' è una città di pescatori di {{formatnum:48210}} abitanti, alla foce del [[Ontano (fiume)|fiume Ontano]].&lt;ref&gt;Annuario della costa, 2020.&lt;/ref&gt;

== Storia ==
La città crebbe intorno al [[Mulino Vecchio]]. Dal 1901 il traghetto [[Airone (traghetto)|Airone]] porta i passeggeri all'[[Isola dello Scoglio]].

== Popolazione ==
{| class="wikitable"
|+ Abitanti censiti
! Anno !! Abitanti
|-
| 1901 || {{formatnum:12400}}
|-
| 1961 || {{formatnum:31050}}
|-
| 2021 || {{formatnum:48210}}
|}

== Cultura ==
Vi sono nati la scrittrice [[Nives Salmastri]] e l'attore [[Ermanno Scogliera]]. Il gruppo dei [[Fanalisti]] si è formato al [[Collegio Nautico]].

== Note ==
&lt;references /&gt;

== Voci correlate ==
* [[Lista dei fari della costa]]

[[Categoria:Città]]
[[en:Port Alder]]</text>
    </revision>
  </page>
  <page>
    <title>Ontano (fiume)</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>1002</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">L{{'}}'''Ontano''' è un fiume che nasce sui [[Colli Bigi]] e sfocia a [[Porto Ontano]]. {{Portata|14}} Tra le sue canne nidifica l'[[Airone (uccello)|airone]], che si nutre di pesci e rane.

[[Categoria:Fiumi]]</text>
    </revision>
  </page>
  <page>
    <title>Mulino Vecchio</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Il '''Mulino Vecchio''' è un mulino ad acqua sull'[[Ontano (fiume)|Ontano]], a monte di [[Portontano]]. Vi è ambientato ''[[Il registro del sale]]''.

[[Categoria:Mulini]]</text>
    </revision>
  </page>
  <page>
    <title>Colli Bigi</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">I '''Colli Bigi''' sono le alture da cui nasce l'[[Ontano (fiume)|Ontano]]. Il poeta [[Learco Brughieri]] vi allevava pecore.</text>
    </revision>
  </page>
  <page>
    <title>Airone</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Disambigua}}
* [[Airone (uccello)|Airone]] – uccello di palude
* [[Airone (traghetto)|Airone]] – traghetto di [[Porto Ontano]]
* ''[[Airone (album)|Airone]]'' – album dei [[Fanalisti]]</text>
    </revision>
  </page>
  <page>
    <title>Airone (uccello)</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">L{{'}}'''airone''' è un uccello dalle lunghe zampe. Nidifica tra le canne dell'[[Ontano (fiume)|Ontano]] e sull'[[Isola dello Scoglio]], e caccia pesci e rane.

[[Categoria:Uccelli]]</text>
    </revision>
  </page>
  <page>
    <title>Airone (traghetto)</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">L{{'}}'''''Airone''''' è un traghetto a vapore che collega il molo di [[Porto Ontano]] all'[[Isola dello Scoglio]]. Varato nel 1901, porta 120 passeggeri.

[[Categoria:Traghetti]]</text>
    </revision>
  </page>
  <page>
    <title>Airone (album)</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Album
|titolo = Airone
|artista = I Fanalisti
|anno = 1998
}}
'''''Airone''''' è un album del gruppo musicale [[I Fanalisti]], pubblicato nel 1998. Le canzoni sono di [[Mirta Lanternari]].

[[Categoria:Album del 1998]]</text>
    </revision>
  </page>
  <page>
    <title>Radio bassa marea</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Album
|titolo = Radio bassa marea
|artista = I Fanalisti
|anno = 2003
}}
'''''Radio bassa marea''''' è un album del gruppo musicale [[I Fanalisti]], pubblicato nel 2003. Fu registrato nel [[Mulino Vecchio]] e vendette più del primo disco, ''[[Airone (album)|Airone]]''.

[[Categoria:Album del 2003]]</text>
    </revision>
  </page>
  <page>
    <title>Isola dello Scoglio</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">L{{'}}'''Isola dello Scoglio''' si trova davanti a [[Porto Ontano]]. I passeggeri vi arrivano con il traghetto [[Airone (traghetto)|Airone]]. Presso il [[Faro dello Scoglio]] nidifica l'[[Airone (uccello)|airone]].

[[Categoria:Isole]]</text>
    </revision>
  </page>
  <page>
    <title>Faro dello Scoglio</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Il '''Faro dello Scoglio''' fu acceso nel 1854 sull'[[Isola dello Scoglio]]. Compare nel film ''[[La figlia del guardiano]]''.</text>
    </revision>
  </page>
  <page>
    <title>Lista dei fari della costa</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Questi fari sorgono presso [[Porto Ontano]].

{| class="wikitable"
! Nome !! Altezza !! Colore
|-
| [[Faro dello Scoglio]] || 31 m || Bianco
|-
| Fanale del molo || 9 m || rowspan="2" | Rosso
|-
| Meda dei gabbiani || 14 m
|}</text>
    </revision>
  </page>
  <page>
    <title>Nives Salmastri</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>1013</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Bio
|Nome = Nives
|Cognome = Salmastri
|Sesso = F
|LuogoNascita = Porto Ontano
|GiornoMeseNascita = 9 marzo
|AnnoNascita = 1948
|Attività = scrittrice
|Attività2 = poetessa
|Nazionalità = italiana
}}

== Biografia ==
Studiò al [[Collegio Nautico]]. Il suo primo libro, ''[[Il registro del sale]]'', vinse il [[Premio Ontano]].

== Opere ==
=== Romanzi ===
* ''[[Il registro del sale]]'', Porto Ontano, [[Edizioni della Chiusa]], 1979. ISBN 978-88-00-00001-7
* ''[[Un inverno di reti]]'' (1984)
* ''La nona boa'' (1991)
=== Poesia ===
* ''Tavole di marea'' (1996)

== Riconoscimenti ==
* 1980 – [[Premio Ontano]]

== Bibliografia ==
* [[Learco Brughieri]], ''Leggere Salmastri'', Edizioni della Chiusa, 2005.

[[Categoria:Scrittori]]</text>
    </revision>
  </page>
  <page>
    <title>Learco Brughieri</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Bio
|Nome = Learco
|Cognome = Brughieri
|Sesso = M
|LuogoNascita = Colli Bigi
|GiornoMeseNascita = 2 giugno
|AnnoNascita = 1931
|Attività = poeta
|LuogoMorte = Porto Ontano
|GiornoMeseMorte = 8 gennaio
|AnnoMorte = 2011
|Nazionalità = italiano
}}

Insegnò al [[Collegio Nautico]] e scrisse il primo studio su [[Salmastri]].

== Opere ==
* ''Muri a secco'' (1962)
* ''Leggere Salmastri'' (2005)</text>
    </revision>
  </page>
  <page>
    <title>Il registro del sale</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Libro
|titolo = Il registro del sale
|autore = [[Nives Salmastri]]
|annoorig = 1979
}}
'''''Il registro del sale''''' è un romanzo di [[Nives Salmastri]], pubblicato nel 1979 dalle [[Edizioni della Chiusa]]. Un contabile del [[Mulino Vecchio]] scopre un naufragio taciuto.

[[Categoria:Romanzi del 1979]]</text>
    </revision>
  </page>
  <page>
    <title>Un inverno di reti</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Libro
|titolo = Un inverno di reti
|autore = [[Nives Salmastri]]
|annoorig = 1984
}}
'''''Un inverno di reti''''' è un romanzo di [[Nives Salmastri]], pubblicato nel 1984 dalle [[Edizioni della Chiusa]]. Racconta di tre famiglie dell'[[Isola dello Scoglio]].

[[Categoria:Romanzi del 1984]]</text>
    </revision>
  </page>
  <page>
    <title>Edizioni della Chiusa</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Le '''Edizioni della Chiusa''' sono la casa editrice di [[Porto Ontano]] che pubblica [[Nives Salmastri]] e [[Learco Brughieri]].</text>
    </revision>
  </page>
  <page>
    <title>Ermanno Scogliera</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Bio
|Nome = Ermanno
|Cognome = Scogliera
|Sesso = M
|LuogoNascita = Porto Ontano
|GiornoMeseNascita = 11 aprile
|AnnoNascita = 1965
|Attività = attore
|Nazionalità = italiano
}}

Ha lavorato spesso con [[Ondina Valmarosa]].

== Filmografia ==
=== Cinema ===
* ''[[Il registro del sale (film)|Il registro del sale]]'', regia di [[Ondina Valmarosa]] (1994)
* ''[[La figlia del guardiano]]'', regia di Ondina Valmarosa (2001)
=== Televisione ===
* ''Guardia al porto'' – serie TV (2008)</text>
    </revision>
  </page>
  <page>
    <title>Ondina Valmarosa</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Bio
|Nome = Ondina
|Cognome = Valmarosa
|Sesso = F
|LuogoNascita = Isola dello Scoglio
|GiornoMeseNascita = 30 ottobre
|AnnoNascita = 1957
|Attività = regista
|Attività2 = sceneggiatrice
|Nazionalità = italiana
}}

Gira i suoi film a [[Porto Ontano]], di solito con [[Ermanno Scogliera]].

== Filmografia ==
=== Regista ===
* ''[[Il registro del sale (film)|Il registro del sale]]'' (1994)
* ''[[La figlia del guardiano]]'' (2001)
=== Sceneggiatrice ===
* ''Segnale di nebbia'' (2004)</text>
    </revision>
  </page>
  <page>
    <title>Il registro del sale (film)</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Film
|titolo italiano = Il registro del sale
|anno uscita = 1994
|regista = [[Ondina Valmarosa]]
}}
'''''Il registro del sale''''' è un film del 1994 diretto da [[Ondina Valmarosa]]. È tratto dal [[Il registro del sale|romanzo]] di [[Nives Salmastri]], con [[Ermanno Scogliera]].

[[Categoria:Film del 1994]]</text>
    </revision>
  </page>
  <page>
    <title>La figlia del guardiano</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>1021</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Film
|titolo italiano = La figlia del guardiano
|anno uscita = 2001
|regista = [[Ondina Valmarosa]]
}}
'''''La figlia del guardiano''''' è un film del 2001 diretto da [[Ondina Valmarosa]]. Fu girato al [[Faro dello Scoglio]], con musiche dei [[Fanalisti]].

[[Categoria:Film del 2001]]</text>
    </revision>
  </page>
  <page>
    <title>I Fanalisti</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Artista musicale
|nome = I Fanalisti
|tipo artista = Gruppo
|genere = Folk rock
}}
'''I Fanalisti''' sono un gruppo musicale folk rock nato al [[Collegio Nautico]] nel 1996. Il loro primo album è ''[[Airone (album)|Airone]]''.

== Formazione ==
=== Formazione attuale ===
* [[Mirta Lanternari]] – voce, chitarra
* Tullio Ormeggi – batteria
=== Ex componenti ===
* Alba Sartiame – violino (1996-2001)

== Discografia ==
=== Album in studio ===
* 1998 – ''[[Airone (album)|Airone]]''
* 2003 – ''[[Radio bassa marea]]''
=== Singoli ===
* 1998 – ''Corda e catrame''

[[Categoria:Gruppi musicali folk rock]]</text>
    </revision>
  </page>
  <page>
    <title>Mirta Lanternari</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Bio
|Nome = Mirta
|Cognome = Lanternari
|Sesso = F
|LuogoNascita = Porto Ontano
|GiornoMeseNascita = 1º maggio
|AnnoNascita = 1975
|Attività = cantante
|Attività2 = chitarrista
|Nazionalità = italiana
}}

È la voce dei [[Fanalisti]], per i quali ha scritto le canzoni dell'album ''[[Airone (album)|Airone]]''.</text>
    </revision>
  </page>
  <page>
    <title>Collegio Nautico</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Università
|nome = Collegio Nautico
|fondazione = 1871
}}
Il '''Collegio Nautico''' è l'università di [[Porto Ontano]], fondata nel 1871.

== Ex allievi ==
* [[Nives Salmastri]], scrittrice
* [[Mirta Lanternari]], cantante

[[Categoria:Università]]</text>
    </revision>
  </page>
  <page>
    <title>Premio Ontano</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>1025</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Il '''Premio Ontano''' è un premio letterario assegnato ogni anno dal [[Collegio Nautico]]. Nel 1980 lo vinse [[Nives Salmastri]].</text>
    </revision>
  </page>
  <page>
    <title>Portontano</title>
    <ns>0</ns>
    <id>26</id>
    <redirect title="Porto Ontano" />
    <revision>
      <id>1026</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#RINVIA [[Porto Ontano]]</text>
    </revision>
  </page>
  <page>
    <title>Fanalisti</title>
    <ns>0</ns>
    <id>27</id>
    <redirect title="I Fanalisti" />
    <revision>
      <id>1027</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#RINVIA [[I Fanalisti]]</text>
    </revision>
  </page>
  <page>
    <title>Salmastri</title>
    <ns>0</ns>
    <id>28</id>
    <redirect title="Nives Salmastri" />
    <revision>
      <id>1028</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#RINVIA [[Nives Salmastri]]</text>
    </revision>
  </page>
  <page>
    <title>Discussione:Porto Ontano</title>
    <ns>1</ns>
    <id>29</id>
    <revision>
      <id>1029</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Il numero degli abitanti è aggiornato?</text>
    </revision>
  </page>
  <page>
    <title>Template:Portata</title>
    <ns>10</ns>
    <id>30</id>
    <revision>
      <id>1030</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">La sua portata media è di {{{1}}} {{plural:{{{1}}}|metro cubo|metri cubi}} al secondo.</text>
    </revision>
  </page>
  <page>
    <title>Template:'</title>
    <ns>10</ns>
    <id>31</id>
    <revision>
      <id>1031</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">&lt;nowiki&gt;'&lt;/nowiki&gt;</text>
    </revision>
  </page>
</mediawiki>
