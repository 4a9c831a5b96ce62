"""Languages with function words, negators and refusals, but no thesaurus."""

from groundwatch.scorers._builtin.languages.language import Language, Phrases, Words

GERMAN = Language(
    code="de",
    stemmer="german",
    capitals_mark_names=False,
    decimal_comma=True,
    words=Words(
        function="""
        der die das den dem des ein eine einer eines einem einen und oder aber wenn dass als wie
        von vom zu zum zur in im an am auf aus bei beim mit nach für über unter um durch bis seit
        ist sind war waren sein wird werden wurde wurden hat haben hatte kann können muss müssen
        ich du er sie es wir ihr ihre man sich seine dies diese dieser dieses was wer wo wann warum
        welche welcher welches auch noch so da dort hier sehr jedoch also daher sowie gibt ja viele
        """,
        negators="nicht kein keine keinen keiner keinem nie niemals ohne",
        light="""
        bezeichnet genannt bekannt befindet liegt gilt gehört besteht bedeutet handelt beträgt
        heißt insbesondere verschiedene allgemein beispielsweise hauptsächlich etwa ungefähr
        mehrere einige andere außerdem dabei dazu damit jahr teil art antwort frage zwischen
        während weil
        """,
        negative="nur kostenlos frei verboten außer",
    ),
    phrases=Phrases(
        refusal=r"""
          \bich\ (?:weiß|kann|konnte|habe|finde)\b[^.,]{0,80}\b(?:nicht|keine)
        | \b(?:weiß|kann|konnte|habe)\ ich\b[^.,]{0,80}\b(?:nicht|keine)
        | \bkeine\ (?:\w+\ )?(?:Informationen?|Angaben?|Antwort)
        | \bnicht\ (?:\w+\ )?(?:erwähnt|angegeben|beantworte[nt])
        """,
        yes="ja",
        no="nein",
        courtesy=r"hallo|guten\ (?:Tag|Morgen)|gerne?|leider|(?:vielen\ Dank|danke)[^,.!]{0,40}",
        attribution=r"\b(?:laut|gemäß)\ (?:de[mnr]\ )?(?:Text|Passage|Dokument)\w*|^Antwort:",
        turn=r",\ (?:aber|jedoch)\ ",
        asks_quantity=r"\bwie\ (?:viele?|lange?|hoch|alt|groß)\b",
        asks_time=r"\bwann\b",
    ),
)

SPANISH = Language(
    code="es",
    stemmer="spanish",
    decimal_comma=True,
    words=Words(
        function="""
        el la los las lo un una unos unas y e o pero si que qué como cómo de del a al en con por
        para sobre entre desde hasta es son era fue fueron ser está están ha han hay puede pueden
        yo él ella ellos usted se su sus le les este esta estos estas ese esa quién cuál cuáles
        cuándo cuando dónde donde cuánto cuántos también muy más ya así porque además sí
        """,
        negators="no nunca ningún ninguna ninguno ni sin",
        light="""
        llama conocido encuentra ubicado considera significa refiere incluye tiene existe utiliza
        principalmente diferentes varios algunos otros aproximadamente ejemplo año parte tipo
        respuesta pregunta durante mientras aunque debido embargo decir hace mismo cada todo
        """,
        negative="solo gratis gratuito prohibido excepto",
    ),
    phrases=Phrases(
        refusal=r"""
          \bno\ (?:lo\ )?(?:sé|puedo|encuentro|encontré)\b
        | \bno\ (?:se\ )?(?:menciona|especifica)n?\b|\bno\ se\ puede\ (?:responder|determinar)
        | \bno\ (?:\w+\ ){1,3}información
        """,
        yes="sí",
        no="no",
        courtesy=r"hola|buenos\ días|claro|lo\ siento|(?:muchas\ )?gracias(?!\ a)[^,.!]{0,40}",
        attribution=r"\bsegún\ (?:el|los|la)\ (?:texto|pasaje|documento|contexto)s?|^respuesta:",
        turn=r",?\ (?:pero|sin\ embargo)\b",
        asks_quantity=r"\bcuánt[oa]s?\b",
        asks_time=r"\bcuándo\b",
    ),
)

FRENCH = Language(
    code="fr",
    stemmer="french",
    decimal_comma=True,
    words=Words(
        function="""
        le la les l un une des du de d et ou mais si que qu qui quoi comme à au aux en dans sur
        avec par pour entre depuis est sont était été être a ont avait peut peuvent je j il elle
        ils elles nous vous on se s son sa ses leur leurs ce c cet cette ces quel quelle quels
        quelles quand où comment pourquoi combien aussi très plus donc y ne n dont également oui
        """,
        negators="pas jamais aucun aucune ni sans",
        light="""
        appelé connu trouve situé considéré signifie désigne comprend existe utilisé permet agit
        principalement différents plusieurs certains autres environ exemple année partie type
        réponse question pendant lors selon notamment ainsi cependant fait faut même chaque tout
        """,
        negative="seulement gratuit interdit sauf ne n",
    ),
    phrases=Phrases(
        refusal=r"""
          \bje\ n(?:e\ (?:sais|peux|trouve|dispose)|'ai)\ pas
        | \b(?:aucune\ |pas\ d')information|\bpas\ (?:mentionné|précisé)
        | \bne\ (?:mentionne|précise)(?:nt)?\ pas|\bimpossible\ de\ (?:répondre|déterminer)
        """,
        yes="oui",
        no="non",
        courtesy=r"bonjour|bien\ sûr|(?:je\ suis\ )?désolée?|merci[^,.!]{0,40}",
        attribution=r"\b(?:selon|d'après)\ les?\ (?:texte|passage|document)s?|^réponse\ ?:",
        turn=r",?\ (?:mais|cependant)\b",
        asks_quantity=r"\bcombien\b",
        asks_time=r"\bquand\b",
    ),
)

HINDI = Language(
    code="hi",
    stemmer="hindi",
    words=Words(
        function="""
        का की के को में से पर ने और या है हैं था थी थे हो होता होती होते हुआ हुई हुए यह वह ये वे इस उस इन उन इसे
        इसका इसकी इसके एक भी ही तो कि जो लिए द्वारा साथ तक कर करता करते करने किया गया गई गए जाता जाती
        जाते क्या कौन कब कहाँ कहां क्यों कैसे किस कितना कितने कितनी सा सी मैं आप हम लेकिन तथा एवं
        """,
        light="""
        नाम स्थित कहा कहते माना रूप प्रकार मुख्य प्रमुख लगभग अनुसार कारण शामिल वर्ष उत्तर प्रश्न कुछ कई अन्य सकता
        सकते वाला वाले अपने उनके जिसे जिसमें बाद बीच
        """,
        negators="नहीं न बिना मत",
    ),
    phrases=Phrases(
        refusal=r"""
          (?:पता|मालूम|जानकारी|उल्लेख)\ (?:उपलब्ध\ )?नहीं|नहीं\ (?:पता|मालूम|जानता)
        | (?:उत्तर|जवाब)\ नहीं
        """,
        yes="(?:हाँ|हां)",
        no="नहीं",
        courtesy=r"नमस्ते|धन्यवाद|क्षमा\ करें|माफ़?\ (?:कीजिए|करें)",
        attribution=r"^उत्तर:",
        turn=r",?\ (?:लेकिन|परंतु)\ ",
        asks_quantity="कितन",
        asks_time=r"कब\ ",
    ),
)
