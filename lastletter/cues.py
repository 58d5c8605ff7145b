"""The patterns that `intent` looks for in a clause, once it has been respelled.

A wrong hint costs nothing and a wrong end costs the round, so the cues for ending are the strict
ones: "stop" counts only as a verb, with nothing after it but the game.
"""

import re

# What the cues call a word or phrase, and the other ways that learners write it.
RESPELLED = {
    "im": "i am|i m|iam|me is|i is",
    "were": "we are",
    "ive": "i have(?= (had|got|finished|done|run))",
    "thats": "that is|this is|its|it is",
    "dont": "do not|don t|doesnt|didnt|did not|donot|dnt|dunt",
    "cant": "cannot|can not|can t|couldnt|could not|(not able|unable) to",
    "lets": "let us|let s",
    "want to": "wanna|wana|want too|wanted to|wants to|would like to|id like to",
    "have to": "gotta|got to|need to|needs to|has to|must to|(have|need)(?= go)",
    "going to": "gonna",
    "give me": "gimme|give to me",
    "i dont know": "idk|(i )?dunno",
    "know": "kno|knw|konw|(?<=dont )(no|now)",
    "please": "pl[sz]|plea[sz]e+",
    "thanks": "thank you( very much| so much)?|thank u|thx|ty|thank",
    "you": "u",
    "game": "gaem|gam|games|match",
    "anymore": "any more|any longer|no longer",
    "hint": "hi+nts?|hnit|hitn|hin|hent",
    "clue": "clues|clu|clew|tips|suggestions?|nudge|pointer",
    "help": "he+l+p+|hlep|halp|hepl|hlp|helps|helping|assist|assistance|(?<=give me )a hand",
    "stuck": "stucked|stuk|stuc|stumped|blocked",
    "stop": "sto+p+|stopp?ing|stopp?ed|stpo",
    "quit": "quitt?ing|qiut",
    "finish": "finished|finishing",
    "enough": "enuf+|enouf",
    "give up": "giving up|gave up|giv up|giveup|surrender|resign|throw in the towel",
    "bye": "good ?bye|byee+|good ?night",
}
# One slip away from these is taken for them, as no other everyday word is that near.
LONG_WORDS = ("finish", "finished", "enough", "please", "continue", "anymore", "difficult")

_FILLER = (
    "please|now|right now|here|there|today|tonight|for (now|today|tonight|me|(the|one) day|a while)"
    "|ok|okay|then|already|soon|too|really|man|teacher|sir|friend|lol|i think|i guess"
)
_NEXT_CLAUSE = r"i|im|ive|we|lets|thats|because|and|so|thanks|bye|see|sorry|my \w+ (is|are|calls?)"
# The clause ends here, or another begins without a comma.
_THEN = rf"(?=( ({_FILLER}))*($| ({_NEXT_CLAUSE})\b))"
_WANTED = rf"({_THEN}|(?= (me|us|with|to|a|for|on|out|finding|find|would|is needed)\b))"
_GAME = r"((the |this |our |my )?(game|round|lesson|session|play(ing)?|practice)( this( game)?)?)"
_BEFORE_A_VERB = (
    r"(^|\b(i|im|ive|we|were|you|lets|please|just|now|ok|okay|want|need|will|ill|must|should"
    r"|can|better|rather|prefer|maybe|me|so|and|well|tired|boring|bored|sorry|thanks|enough|game"
    r"|make it|(want|have|time( for me)?|like|going|ready|best|better|prefer|wish|decided?) to) )"
)

ENDING = (
    rf"{_BEFORE_A_VERB}(?P<cue>stop|quit|finish|end|exit|leave|give up)"
    rf"( it| this| with| from)?( {_GAME})?{_THEN}",
    rf"(?P<cue>close|cancel|terminate|(go|get) out( of| from)?) {_GAME}{_THEN}",
    rf"(?P<cue>(want|get me|let me) out|(take|need) a (break|rest)|too tired to \w+( on)?){_THEN}",
    r"(^|\b(im|ive|i|we|were|all|am|think) )(all |really |so )?(?P<cue>done|finish)"
    rf"(( with)? ({_GAME}|this|it))?{_THEN}",
    r"(?P<cue>(dont|not|no) (want|wish|feel like)|cant)( to)? "
    rf"(continue|go on|keep (playing|going)|do this|{_GAME})"
    rf"( {_GAME}| this| it| with you)?( anymore| more| no more| again)?{_THEN}",
    rf"(?P<cue>dont want|no want|not playing|not play) (it )?(anymore|more|no more){_THEN}",
    rf"(?P<cue>no more)( {_GAME}| words)?{_THEN}",
    rf"(^|\b(thats|had|have|played|is|ok|okay|think) )(?P<cue>enough)( {_GAME}| words)?{_THEN}",
    rf"(?P<cue>thats (all|it|over)|that will do|call it (a day|a night|quits)){_THEN}",
    rf"(?P<cue>wrap (it |this )?up|{_GAME} (is )?over|thanks for {_GAME}|you win){_THEN}",
    r"(?P<cue>have to|must|should|time( for me)? to|going to|will|ill|better|want( to)?) "
    rf"(go|run|sleep)( home| out| away| sleep| to (bed|sleep|work|school|class|eat))?{_THEN}",
    rf"(?P<cue>(^|\b(i|sorry) )(have )?no time|\bi go|\bim (going|leaving|off|out)){_THEN}",
    rf"(?P<cue>tired|bored|boring|sick) (of|with) ({_GAME}|this){_THEN}",
    rf"(?<!said )(?<!waved )\b(?P<cue>bye|see you( later| tomorrow| soon| next time)?){_THEN}",
    rf"(?P<cue>continue|play( again| more)?) (later|tomorrow|(an)?other (day|time)){_THEN}",
)
ASKING = (
    r"\b(?P<cue>hint|clue)\b(?! (was|were|dont|help(ed)?\b|are|worked|is (good|helpful|useful)))",
    rf"(?<!self )(?<!home )\b(?P<cue>help){_WANTED}",
    r"\b(need|want|some|any|little|small|more|another|one|a|me|get) "
    rf"(?P<cue>tip|advices?){_WANTED}",
    rf"\b(?P<cue>(an|one|some|any) (example|answer)s?){_THEN}",
    r"\b(?P<cue>point me|first letter|make it eas(y|ier)|more informations?)\b",
    r"\b(?P<cue>how (does )?(it|the word) (begin|start)s?)\b",
    r"\b(?P<cue>give|tell|say(?! (this|that))|show|suggest|recommend|describe|need)( me)? "
    r"(an? |the |one |some |any )?(\w+ )?(idea|example|answer|word|letter|something)s?\b",
)
OTHER_WORD = (
    r"(?P<cue>(another|different|other|new|easier|next) (word|one(?! more))"
    r"|change (the |this )?word|(different|easier|new) (hint|clue))\b",
    rf"{_BEFORE_A_VERB}(?P<cue>skip|pass)( it| this( word| one| turn)?| the word| my turn)?{_THEN}",
)
AT_A_LOSS = (
    r"(^|\b(im|i|me|am|got|get|so|still|really|totally|completely|bit|little|very|feel) )"
    rf"(?P<cue>stuck|lost|confused)({_THEN}|(?= (on|with|again|at)\b))",
    r"\b(?P<cue>dont|not|no|cant) (really |even )?(know|remember|find|guess|think of|come up)\b",
    r"\b(?P<cue>cant) (think( nothing| anything| (a|any)( words?)?)?"
    rf"|do (it|this)|answer( this| it)?){_THEN}",
    rf"\b(?P<cue>not sure|(dont|not|no) understand|(too|so|very|thats|is) (hard|difficult)){_THEN}",
    r"\b(?P<cue>no|any|an|out of|(dont|not|no) have( any)?|have not( any)?|zero) ideas?\b",
    r"\b(?P<cue>no clue|(dont|not) have (a|any) clue|not sure what|forg[oe]t)\b",
    r"\b(?P<cue>(out of|(have|know|find) no|dont have( any| a)?) words?)\b",
    r"\b(?P<cue>no words? (comes?|in|left)|nothing (is )?com(es?|ing))\b",
    r"\b(?P<cue>(mind|head|brain) (is |went |has gone )?(blank|empty))\b",
    r"\b(?P<cue>(drawing|have) a blank|at a loss|struggling)\b",
    r"(?P<cue>(^|\b(an?|some|one|know) )words? (with|that|for|start|begin))",
    r"\b(?P<cue>what|which|any|is there) (\w+ ){0,3}((start|begin)\w*|words?) (with|by|for)\b",
    r"\b(?P<cue>what|which) (words? )?((can|should|could|do) i|i (can|should|must)|to) "
    r"(say|play|write|use|type|put)\b",
)

# Just before a cue, these turn it round: "I don't want to stop", "no more hints".
DENIAL = re.compile(
    r"\b(dont|not|no|never|cant|wont|without|enough|stop|thanks for( the| your| that)?)"
    r"( (want|need|like|to|going|ready|yet|an?|any|the|your|more|give|giving|show|me|really|have"
    r"|(think|sure|say) (im|i|we|were)|ever|use|quite|be|will|time|another|please|you))* ?$"
)
# "How do I stop?" and "What does quit mean?" ask about it, and not for it.
QUESTION_ABOUT = re.compile(r"^((how|what)(?! about)|why|when|where)\b|\b(if|mean|means)\b")
# An ended round cannot go on, so whoever asks to go on with it later does not want that.
PAUSE = re.compile(
    r"\bpause\b|^(can|could|may|will|is|if|how)\b.*\b(continue|resume|come back|finish( it)?) "
    r"(\w+ ){0,2}(later|tomorrow|next time)\b"
)
