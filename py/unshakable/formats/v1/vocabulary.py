"""The words that links are compressed against. Changing one byte breaks every shared link."""

VOCABULARY = (
    b'{"version":1,"revision":"game":"scarterra","game":"reign","notes":"","setup":{},"saved":[{'
    b'"rolls":"taken":["state":{"rating":,"points":"scene":"turn":"fatigue":"checks":"health":{'
    b'"track":"expendable","bashing":"lethal":"aggravated":"derangements":["traits":{"stats":{'
    b'"attributes":{"abilities":{"specialties":{"skills":{"specials":{"own":{"weapons":[{'
    b"Body Coordination Sense Knowledge Command Charm Strength Dexterity Stamina Appearance "
    b"Charisma Manipulation Intelligence Perception Wits Willpower Fight Parry Dodge Weapon Melee "
    b'"attribute":"ability":"stat":"skill":"reason":"kind":"award","story_end","night"'
    b'"passions":[{"kind":"mission","text":"","full":true},"armour":{"head":,"torso":,'
    b'"left arm":,"right arm":,"left leg":,"right leg":"wounds":{"marks":{"race":"width",'
    b'"ties":"height","choices":{"marked":true,"fighters":[{"id":"","stored":true,'
    b'"declared":[["attack",null]],[["parry",null,null]],"dodge","other","spoils":[["'
    b'"typed":{"id":"","faces":[""]},"rolled":{"id":"","resisting":true,"resisted_by":,"other":{'
    b'"waiting_for":"","after_void":true,[["witness","[["real",""]],"rescued":true,'
    b'"pain_ignored":true,"kind":"willpower","reflexive","spell","fatigue","specialty":"tens",'
    b'"specialty":"die","bought":true},"faces":"","pool":{"dice":'
    b'"weapon":{"name":"Broadsword","Dagger","shock":[0,true],"killing":[1,true]}}'
    b',"special":"expert","special":"master","bonus":1,"penalty":1,"passions":1,"dazed":true,'
    b'"actions":2,"called_shot":true,"face":,"ignore_penalties":true},"master":,"chosen":'
    b',"split":true"]},"paid":[["ignore","duty"],["reroll","craving"]],"mission"]]'
    b',"difficulty":},"throws":["","sources":[["app",""],["app",""]],'
    b'{"id":"","number":1,"who":"","what":"","sources":[["app",""]],"roll":{"attempt":{"dice":'
)
