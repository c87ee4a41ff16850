package statements

// The classes of words that the grammar turns on. words.yaml lists each under cues, and says what it is.
const (
	classSmall       = "small"
	classOpener      = "opener"
	classConjunction = "conjunction"
	classHeading     = "heading"
	classValue       = "value"
	classDenial      = "denial"
	classJoiner      = "joiner"
	classAfresh      = "afresh"
	classAgreement   = "agreement"
	classCommand     = "command"
	classEcho        = "echo"
	classBeforeNoun  = "before-noun"
	classPointer     = "pointer"
	classLone        = "lone"
	classPartOf      = "part-of"
	classTimes       = "times"
	classMeasure     = "measure"
	classNumbered    = "numbered"
	classGeneric     = "generic"
	classLoose       = "loose"
	classNoun        = "noun"
	classGrammar     = "grammar"
	classToObject    = "to-object"
	classEmptyWord   = "empty-word"
)
