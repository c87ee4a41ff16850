package codediff

import (
	"slices"

	lazy "go.podman.io/storage/pkg/regexp"
)

// maxDepth is how deeply nested code is followed. What lies deeper belongs to the last level.
const maxDepth = 100

// node is a block, an attribute or a list's item. A block's labels are nodes too, as in JSON.
type node struct {
	key     string // empty for an item, and for what opened above the hunk
	at      int    // where it opens in the diff, which its two sides share
	parent  *node
	kids    []*node
	depth   int
	nesting int // how many strings it is inside

	values     []value
	references []string // such as var.password, where that is all of a value

	unseen  bool // it opened above the hunk, under a name that is not known
	closed  bool // the hunk shows its end
	encoded bool // it is a heredoc, or is closed as a function's call is
	wrapped bool // it is inside sensitive()
}

// value is a literal string or number, or one line of a longer string.
type value struct {
	line
	quoted   bool
	argument bool // of a function, so the attribute's value may differ
	wrapped  bool // it is inside sensitive()
}

func (n *node) add(key string, at int) *node {
	if n.depth >= maxDepth {
		return n
	}
	kid := &node{key: key, at: at, parent: n, depth: n.depth + 1, nesting: n.nesting}
	n.kids = append(n.kids, kid)
	return kid
}

func (n *node) addUnseen(at int) *node {
	kid := n.add("", at)
	kid.unseen = true
	return kid
}

// addLines gives a node the lines of a long string, which may be YAML or JSON in its turn.
func (n *node) addLines(lines []line) {
	const deepest = 3
	n.encoded = true
	for _, l := range lines {
		n.values = append(n.values, value{line: l.trimmed()})
	}
	if n.nesting >= deepest || n.depth >= maxDepth || len(lines) == 0 {
		return
	}
	document := n.add(embedded, lines[0].at)
	if document.nesting++; jsonOpening.MatchString(lines[0].text) {
		readHCL(document, line{}, lines, document.at+1)
	} else {
		readYAML(document, lines)
	}
}

var jsonOpening = lazy.Delayed(`^\s*[\[{]\s*(?:$|"|\{\s*(?:$|"))`)

// embedded is the key of a document inside a string.
const embedded = "<<"

// said is the first value of the kid with one of the keys.
func (n *node) said(keys ...string) string {
	for _, kid := range n.kids {
		if len(kid.values) > 0 && slices.Contains(keys, kid.key) {
			return kid.values[0].text
		}
	}
	return ""
}

func (n *node) has(keys ...string) bool {
	return slices.ContainsFunc(n.kids, func(kid *node) bool { return slices.Contains(keys, kid.key) })
}

func (n *node) walk(visit func(*node)) {
	visit(n)
	for _, kid := range n.kids {
		kid.walk(visit)
	}
}

// path lists the keys that lead to a node, and says whether they are all there are.
func (n *node) path() (keys []string, whole bool) {
	for whole = true; n != nil; n = n.parent {
		if whole = whole && !n.unseen; n.key != "" {
			keys = append(keys, n.key)
		}
	}
	slices.Reverse(keys)
	return keys, whole
}
