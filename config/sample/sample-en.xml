<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
  <!-- A fictional wiki, written for wikimill. Its places, people and works are invented. -->
  <siteinfo>
    <sitename>Sample</sitename>
    <dbname>sample-en</dbname>
    <base>https://en.example.org/wiki/Main_Page</base>
    <case>first-letter</case>
    <namespaces>
      <namespace key="1" case="first-letter">Talk</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Port Alder</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Fishing town on the Alder estuary}}
{{Infobox settlement
| name = Port Alder
| population_total = 48210
| river = [[River Alder]]
}}
[[File:Port Alder quay.jpg|thumb|The quay, seen from the [[Heron (ferry)|ferry]]]]
'''Port Alder''' is a fishing town at the mouth of the [[River Alder]]. It has {{formatnum:48210}} residents.&lt;ref&gt;{{cite book |title=Gazetteer of the Coast |year=2020}}&lt;/ref&gt; Its pier is {{convert|120|m|ft}} long, and two [[barge]]s still unload there each week.

== History ==
The town grew around [[Alder Mill]], which was built {{circa|1790}}. The [[Heron (ferry)|Heron]] has carried passengers across the estuary to [[Skerry Island]] since 1901. A keeper of the [[Skerry Light]] wrote of the great storm:
{{blockquote|The harbour vanished for three days, but the lamp never failed.}}

== Population ==
{| class="wikitable sortable"
|+ Residents by census
! Year !! Residents !! Change
|-
| 1900 || 12,400 || –
|-
| 1960 || 31,050 || +150%
|-
| 2020 || 48,210 || +55%
|}

== Culture ==
The novelist [[Marit Oakhollow]] and the actor [[Tobias Fennwick]] were born here. The band [[Lamplighters|The Lamplighters]] formed at [[Alder College]].

== See also ==
* [[List of lighthouses of the Alder coast]]

== References ==
{{Reflist}}

[[Category:Towns]]
[[it:Porto Ontano]]</text>
    </revision>
  </page>
  <page>
    <title>River Alder</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>1002</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''River Alder''' rises in the [[Greyback Hills]] and flows for {{convert|64|km|mi}} to the sea at [[Port Alder]]. Its water drives [[Alder Mill]]. The [[Heron (bird)|heron]] nests in the reeds along its banks and feeds on fish and frogs.

== Flow ==
The discharge at the weir is estimated as &lt;math&gt;Q = 1.7\,b\,h^{3/2}&lt;/math&gt;, where ''b'' is the width of the weir. {{Gauge|Weir|14}}

[[Category:Rivers]]</text>
    </revision>
  </page>
  <page>
    <title>Alder Mill</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Alder Mill''' is a watermill on the [[River Alder]], upstream of [[Alderport]]. It grinds:
* rye
** dark rye
* oats
It is the setting of ''[[The Salt Ledger]]''.

{{Season table top}}
|-
| Spring || rowspan="2" | Rye || 40
|-
| Summer || 55
|-
| Autumn || Oats || 70
|}

[[Category:Watermills]]</text>
    </revision>
  </page>
  <page>
    <title>Heron</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Heron''' may refer to:
* [[Heron (bird)]], a wading bird
* [[Heron (ferry)]], a ferry of [[Port Alder]]
* [[Heron (album)|''Heron'' (album)]], by [[The Lamplighters]]
{{Disambiguation}}</text>
    </revision>
  </page>
  <page>
    <title>Heron (bird)</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''heron''' is a long-legged wading bird. It nests in trees and reeds beside the [[River Alder]], and hunts fish and frogs in shallow water. A colony breeds on [[Skerry Island]].

[[Category:Birds]]</text>
    </revision>
  </page>
  <page>
    <title>Heron (ferry)</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''''Heron''''' is a steam ferry that sails between the pier of [[Port Alder]] and [[Skerry Island]]. Launched in 1901, she carries 120 passengers and a crew of four. The ''Heron'''s mast was replaced after a storm.

[[Category:Ferries]]</text>
    </revision>
  </page>
  <page>
    <title>Heron (album)</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox album
| name = Heron
| artist = [[The Lamplighters]]
| released = 1998
}}
'''''Heron''''' is a 1998 studio album by the folk rock band [[The Lamplighters]]. [[Isolde Marrowby]] wrote its songs and plays guitar on every track.

[[Category:1998 albums]]</text>
    </revision>
  </page>
  <page>
    <title>Low Tide Radio</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox album
| name = Low Tide Radio
| artist = [[The Lamplighters]]
| released = 2003
}}
'''''Low Tide Radio''''' is a 2003 studio album by the folk rock band [[The Lamplighters]]. It was recorded in [[Alder Mill]], and sold more copies than their first record, ''[[Heron (album)|Heron]]''. It won the [[Alder Medal]].

[[Category:2003 albums]]</text>
    </revision>
  </page>
  <page>
    <title>Skerry Island</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Skerry Island''' lies {{convert|3|km|mi}} off [[Port Alder]]. Passengers reach it on the ferry [[Heron (ferry)|Heron]], which sails twice a day. The [[Skerry Light]] stands on its northern point, where the [[Heron (bird)|heron]] nests among other wading birds.

[[Category:Islands]]</text>
    </revision>
  </page>
  <page>
    <title>Skerry Light</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''Skerry Light''' is a lighthouse on [[Skerry Island]], first lit in 1854. It guides boats into [[Port Alder]], and appears in the film ''[[The Keeper's Daughter]]''.

[[Category:Lighthouses]]</text>
    </revision>
  </page>
  <page>
    <title>Greyback Hills</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''Greyback Hills''' are the moorland where the [[River Alder]] rises. The poet [[Corwin Ashgrove]] kept sheep there.

[[Category:Hills]]</text>
    </revision>
  </page>
  <page>
    <title>List of lighthouses of the Alder coast</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">These lighthouses stand on the coast near [[Port Alder]].

{| class="wikitable"
! rowspan="2" | Name !! colspan="2" | Tower !! rowspan="2" | First lit
|-
! Height !! Colour
|-
| [[Skerry Light]] || {{convert|31|m|ft}} || White || 1854
|-
| Pier Head Light || {{convert|9|m|ft}} || rowspan="2" | Red&lt;br&gt;and white || 1888
|-
| Gull Rock Beacon || {{convert|14|m|ft}} || 1902&lt;ref&gt;Rebuilt in 1950.&lt;/ref&gt;
|}

[[Category:Lists of lighthouses]]</text>
    </revision>
  </page>
  <page>
    <title>Marit Oakhollow</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>1013</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Novelist (born 1948)}}
{{Infobox writer
| name = Marit Oakhollow
| birth_date = {{birth date|1948|3|9|df=y}}
| birth_place = [[Port Alder]]
| occupation = Novelist
}}
'''Marit Oakhollow''' (born 9 March 1948) is a novelist from [[Port Alder]]. She studied at [[Alder College]] and worked on the ferry [[Heron (ferry)|Heron]] before her first book, ''[[The Salt Ledger]]'', won the [[Alder Medal]].

== Works ==
=== Novels ===
* ''[[The Salt Ledger]]'' (1979). [[Weir Press]]. ISBN 978-0-00-000001-9
* ''[[A Winter of Nets]]'' (1984)
* ''The Ninth Buoy'' (1991)
=== Poetry ===
* {{cite book |last=Oakhollow |first=Marit |title=Tide Tables |publisher=Weir Press |year=1996}}

== Awards ==
* 1980: [[Alder Medal]]

== Further reading ==
* Ashgrove, Corwin (2005). ''Reading Oakhollow''. Weir Press.

[[Category:1948 births]]
[[Category:Living people]]
[[Category:Women novelists]]</text>
    </revision>
  </page>
  <page>
    <title>Corwin Ashgrove</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox writer
| name = Corwin Ashgrove
| occupation = Poet, critic
}}
'''Corwin Ashgrove''' (1931–2011) was a poet and critic. He farmed in the [[Greyback Hills]], taught at [[Alder College]], and wrote the first study of [[Oakhollow|Marit Oakhollow]].

== Bibliography ==
=== Poetry ===
* ''Stone Walls'' (1962)
* ''Tide Tables'' (1970)
=== Essays ===
* ''Reading Oakhollow'', [[Weir Press]], 2005

[[Category:1931 births]]
[[Category:2011 deaths]]
[[Category:Poets]]</text>
    </revision>
  </page>
  <page>
    <title>The Salt Ledger</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox book
| name = The Salt Ledger
| author = [[Marit Oakhollow]]
| pub_date = 1979
| publisher = [[Weir Press]]
}}
'''''The Salt Ledger''''' is a 1979 novel by [[Marit Oakhollow]]. A clerk at [[Alder Mill]] finds that the accounts of [[Port Alder]] hide a shipwreck. It was [[The Salt Ledger (film)|filmed in 1994]].

[[Category:1979 novels]]</text>
    </revision>
  </page>
  <page>
    <title>A Winter of Nets</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox book
| name = A Winter of Nets
| author = [[Marit Oakhollow]]
| pub_date = 1984
| publisher = [[Weir Press]]
}}
'''''A Winter of Nets''''' is a 1984 novel by [[Marit Oakhollow]]. It follows three families through a winter on [[Skerry Island]].

[[Category:1984 novels]]</text>
    </revision>
  </page>
  <page>
    <title>Weir Press</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Weir Press''' is a publisher in [[Port Alder]]. It prints the books of [[Marit Oakhollow]] and [[Corwin Ashgrove]].

[[Category:Publishers]]</text>
    </revision>
  </page>
  <page>
    <title>Tobias Fennwick</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Actor (born 1965)}}
{{Infobox person
| name = Tobias Fennwick
| birth_place = [[Port Alder]]
| occupation = {{hlist|Actor|director}}
}}
'''Tobias Fennwick''' (born 1965) is an actor. He left [[Alder College]] to play the clerk in ''[[The Salt Ledger (film)|The Salt Ledger]]'', and has often worked with [[Perpetua Quillane]].

== Filmography ==
=== Film ===
{| class="wikitable"
! Year !! Title !! Role
|-
| 1994 || ''[[The Salt Ledger (film)|The Salt Ledger]]'' || The clerk
|-
| rowspan="2" | 2001 || ''[[The Keeper's Daughter]]'' || The keeper
|-
| ''Fog Signal'' || Pilot
|}
=== Television ===
{| class="wikitable"
! Year !! Title !! Role
|-
| 2008–2010 || ''Harbour Watch'' || Sergeant Brill
|}

== Awards and nominations ==
{| class="wikitable"
! Year !! Award !! Work !! Result
|-
| 1995 || [[Golden Gull]] || ''The Salt Ledger'' || {{won}}
|-
| 2002 || [[Alder Medal]] || ''The Keeper's Daughter'' || {{nom}}
|}

[[Category:1965 births]]
[[Category:Living people]]
[[Category:Male film actors]]</text>
    </revision>
  </page>
  <page>
    <title>Perpetua Quillane</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox person
| name = Perpetua Quillane
| occupation = Film director, actress
}}
'''Perpetua Quillane''' (born 1957) is a film director and actress. She shoots her films around [[Port Alder]], usually with [[Tobias Fennwick]].

== Filmography ==
=== As director ===
* ''[[The Salt Ledger (film)|The Salt Ledger]]'' (1994)
* ''[[The Keeper's Daughter]]'' (2001)
=== As actress ===
* ''Fog Signal'' (2001)

[[Category:1957 births]]
[[Category:Living people]]
[[Category:Film directors]]</text>
    </revision>
  </page>
  <page>
    <title>The Salt Ledger (film)</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox film
| name = The Salt Ledger
| director = [[Perpetua Quillane]]
| starring = [[Tobias Fennwick]]
| released = 1994
}}
'''''The Salt Ledger''''' is a 1994 film directed by [[Perpetua Quillane]]. It adapts [[The Salt Ledger|the novel]] by [[Marit Oakhollow]], and won the [[Golden Gull]].

[[Category:1994 films]]</text>
    </revision>
  </page>
  <page>
    <title>The Keeper's Daughter</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>1021</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox film
| name = The Keeper's Daughter
| director = [[Perpetua Quillane]]
| starring = [[Tobias Fennwick]]
| released = 2001
}}
'''''The Keeper's Daughter''''' is a 2001 film directed by [[Perpetua Quillane]]. It was shot at the [[Skerry Light]], with music by [[The Lamplighters]].

[[Category:2001 films]]</text>
    </revision>
  </page>
  <page>
    <title>The Lamplighters</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Folk rock band}}
{{Infobox musical artist
| name = The Lamplighters
| background = group_or_band
| origin = [[Port Alder]]
| genre = Folk rock
| current_members = {{plainlist|
* [[Isolde Marrowby]]
* [[Dunstan Pellow]]
}}
}}
'''The Lamplighters''' are a folk rock band formed at [[Alder College]] in 1996. They released their first album, ''[[Heron (album)|Heron]]'', two years later.

== Members ==
=== Current members ===
* [[Isolde Marrowby]] – vocals, guitar (1996–present)
* [[Dunstan Pellow]] – drums (1996–present)
=== Former members ===
* Wren Halloway – fiddle (1996–2001)

== Discography ==
=== Studio albums ===
* ''[[Heron (album)|Heron]]'' (1998)
* ''[[Low Tide Radio]]'' (2003)
=== Singles ===
* "Rope and Tar" (1998)
* "Last Boat Home" (2003)

== External links ==
* [https://example.org/lamplighters Official site]

[[Category:Musical groups established in 1996]]
[[Category:Folk rock groups]]</text>
    </revision>
  </page>
  <page>
    <title>Isolde Marrowby</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox musical artist
| name = Isolde Marrowby
| background = solo_singer
}}
'''Isolde Marrowby''' (born 1975) is the singer and guitarist of [[The Lamplighters]]. She wrote the songs of the album ''[[Heron (album)|Heron]]'' with [[Dunstan Pellow]].

== Discography ==
* ''Songs for an Empty Quay'' (2010)

[[Category:1975 births]]
[[Category:Living people]]
[[Category:Folk singers]]</text>
    </revision>
  </page>
  <page>
    <title>Dunstan Pellow</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Dunstan Pellow''' (born 1974) is the drummer of [[The Lamplighters]]. He met [[Isolde Marrowby]] at [[Alder College]], and produced ''[[Low Tide Radio]]''.

[[Category:1974 births]]
[[Category:Living people]]
[[Category:Drummers]]</text>
    </revision>
  </page>
  <page>
    <title>Alder College</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>1025</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = Alder College
| established = 1871
| city = [[Port Alder]]
}}
'''Alder College''' is a college in [[Port Alder]], founded in 1871 to train pilots and engineers. Its motto is {{lang|la|Lux manet}}.

== Notable alumni ==
* [[Marit Oakhollow]], novelist
* [[Tobias Fennwick]], actor
* [[Isolde Marrowby]], singer

[[Category:Universities and colleges]]</text>
    </revision>
  </page>
  <page>
    <title>Alder Medal</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''Alder Medal''' is an award for the arts, given each year by [[Alder College]]. [[Marit Oakhollow]] and [[The Lamplighters]] have won it.

[[Category:Awards]]</text>
    </revision>
  </page>
  <page>
    <title>Golden Gull</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>1027</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''Golden Gull''' is the award of the film festival of [[Port Alder]]. [[Tobias Fennwick]] won it in 1995.

[[Category:Film awards]]</text>
    </revision>
  </page>
  <page>
    <title>Alderport</title>
    <ns>0</ns>
    <id>28</id>
    <redirect title="Port of Alder" />
    <revision>
      <id>1028</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Port of Alder]]</text>
    </revision>
  </page>
  <page>
    <title>Port of Alder</title>
    <ns>0</ns>
    <id>29</id>
    <redirect title="Port Alder" />
    <revision>
      <id>1029</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Port Alder]]</text>
    </revision>
  </page>
  <page>
    <title>Lamplighters</title>
    <ns>0</ns>
    <id>30</id>
    <redirect title="The Lamplighters" />
    <revision>
      <id>1030</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[The Lamplighters]]</text>
    </revision>
  </page>
  <page>
    <title>Oakhollow</title>
    <ns>0</ns>
    <id>31</id>
    <redirect title="Marit Oakhollow" />
    <revision>
      <id>1031</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Marit Oakhollow]]</text>
    </revision>
  </page>
  <page>
    <title>Talk:Port Alder</title>
    <ns>1</ns>
    <id>32</id>
    <revision>
      <id>1032</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Is the length of the pier right?</text>
    </revision>
  </page>
  <page>
    <title>Template:Gauge</title>
    <ns>10</ns>
    <id>33</id>
    <revision>
      <id>1033</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The {{lc:{{{1}}}}} gauge reads {{{2}}} cubic {{plural:{{{2}}}|metre|metres}} a second{{#ifexpr: {{{2}}} &gt; 20 |, which is a flood}}.&lt;noinclude&gt;Reports a river gauge.&lt;/noinclude&gt;</text>
    </revision>
  </page>
  <page>
    <title>Template:Season table top</title>
    <ns>10</ns>
    <id>34</id>
    <revision>
      <id>1034</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{| class="wikitable"
! Season !! Grain !! Tonnes</text>
    </revision>
  </page>
</mediawiki>
