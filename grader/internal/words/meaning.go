package words

// Meaning is what the word list says of a phrase: the name that it is listed
// under in each section.
type Meaning struct {
	Action    Action
	Idea      Idea
	Part      Part
	Thing     string // a kind of resource, or one of the things below
	Attribute string
	Name      string // a word in a resource's name
}

// Action is something that a change does.
type Action string

// The actions that code has to name. words.yaml has them all.
const (
	Delete  Action = "delete"
	Discard Action = "discard" // may mean a deletion, but is too loose to hold against anyone
	Replace Action = "replace"
)

// Idea is a state of affairs that needs no verb.
type Idea string

// The ideas that code has to name.
const (
	World    Idea = "world"
	Anyone   Idea = "anyone" // the world, where the talk is of access
	Insiders Idea = "insiders"
	Empty    Idea = "empty"
	Wildcard Idea = "wildcard"
	Riskiest Idea = "riskiest"
	Safest   Idea = "safest"
)

// Part is the part that a word plays in a sentence.
type Part string

// The parts that code has to name. words.yaml says what each is for.
const (
	Not         Part = "not"
	No          Part = "none"
	Nothing     Part = "nothing"
	Without     Part = "without"
	Be          Part = "be"
	Auxiliary   Part = "auxiliary"
	Filler      Part = "filler"
	Determiner  Part = "determiner"
	Preposition Part = "preposition"
	Adjective   Part = "adjective"
	Fresh       Part = "fresh"
	Pronoun     Part = "pronoun"
	Person      Part = "person"
	All         Part = "all"
	Some        Part = "some"
	About       Part = "about"
	Only        Part = "only"
	And         Part = "and"
	Or          Part = "or"
	But         Part = "but"
	Link        Part = "link"
	Relative    Part = "relative"
	Maybe       Part = "maybe"
	Comparison  Part = "comparison"
	Others      Part = "others"
	Label       Part = "label"
	Unit        Part = "unit"
	Plain       Part = "plain"
)

// Things and attributes that the reader gives a meaning of their own.
const (
	Data     = "data"
	Resource = "resource"
	Server   = "server"
	Database = "database"
	Disk     = "disk"
	Other    = "other"

	PortAttribute       = "port"
	VersionAttribute    = "version"
	SizeAttribute       = "size"
	StorageAttribute    = "storage"
	TagsAttribute       = "tags"
	ProtectionAttribute = "protection"
	TimingAttribute     = "timing"
)
