package codediff

import (
	"maps"
	"slices"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/secrets"
)

// Known is what a diff cannot say for itself.
type Known struct {
	Names        []string                           // that hold a secret, such as var.pin and local.dsn
	AlwaysSecret func(resourceType string) []string // a resource's attributes that do
}

// Reading is what a diff holds.
type Reading struct {
	Places     []secrets.Span // of its secrets
	Secrets    []Secret       // the same, and other spellings, as their values are
	Settings   []Setting
	Vocabulary string // its keys and labels

	where map[int]string // by a value's offset
}

// Secret is a secret's value.
type Secret struct {
	Text string
	Why  secrets.Reason
}

// Setting is a literal that a resource's attribute is given. A secret variable in it stands as a mask.
type Setting struct {
	Resource string // aws_instance.web
	Path     []string
	Text     string
	Span     secrets.Span
}

// Where names the attribute whose secret value starts at an offset, if there is one.
func (r *Reading) Where(offset int) string { return r.where[offset] }

// Mask adds a setting to the secrets' places.
func (r *Reading) Mask(s Setting, why secrets.Reason) {
	if s.Span.Why = why; !secrets.HasMask(s.Text) { // else it names a variable
		r.Places, r.where[s.Span.Start] = append(r.Places, s.Span), s.Resource+"."+strings.Join(s.Path, ".")
	}
}

// fragment is one side of a hunk.
type fragment struct {
	*hunk
	root     *node
	language language
	text     joined
	// ofSecret says that the last hunk ended inside a Kubernetes Secret.
	ofSecret bool
}

// Read finds a diff's secrets, on both its sides.
func Read(diff string, known Known) *Reading {
	fragments := outline(split(diff))
	j := &judge{Known: known, Reading: &Reading{where: map[int]string{}}, names: map[string]bool{}, flagged: map[int]bool{}}
	for _, name := range known.Names {
		j.names[name] = true
	}
	words := map[string]bool{}
	for _, f := range fragments {
		f.root.walk(func(n *node) {
			if j.noteDeclaration(n); len(n.kids) > 0 || len(n.values) > 0 && f.language != yaml {
				words[n.key] = true
			}
		})
	}
	// A secret attribute makes a secret of the local that it is set from, and that of its variable.
	const longestChain = 4
	for round, count := 0, -1; round < longestChain && count != len(j.names); round++ {
		count, j.Places, j.Secrets, j.Settings = len(j.names), nil, nil, nil
		for _, j.fragment = range fragments {
			j.visit(j.root, scope{})
		}
	}
	for _, j.fragment = range fragments {
		j.scan()
	}
	j.Vocabulary = strings.Join(slices.Collect(maps.Keys(words)), "\n")
	return j.Reading
}

func outline(hunks []*hunk) (fragments []*fragment) {
	for _, h := range hunks {
		lang, named := h.language()
		for _, lines := range h.sides {
			f := &fragment{hunk: h, root: &node{at: h.at}, language: lang, text: join(lines)}
			var previous *fragment
			if n := len(fragments); n >= 2 && fragments[n-2].file == h.file {
				previous = fragments[n-2] // the same side of the hunk before
			}
			if fragments = append(fragments, f); lang == yaml {
				f.ofSecret = previous != nil && previous.endsInSecret()
				readYAML(f.root, append([]line{h.heading}, lines...))
				continue
			}
			heading := h.heading
			if heading.text == "" && previous != nil {
				heading = previous.blockStillOpen(h)
			}
			for _, name := range readHCL(f.root, heading, lines, h.at+1) {
				if name.at > h.heading.at+len(h.heading.text) && (named || strings.Contains(name.text, ".")) {
					f.text.blank(name)
				}
			}
		}
	}
	return fragments
}

// blockStillOpen is the heading that git would have given the next hunk, if that is near enough to tell.
func (f *fragment) blockStillOpen(next *hunk) line {
	const nearby = 8
	if next.first > f.first+len(f.sides[0])+nearby {
		return line{}
	}
	for _, l := range slices.Backward(f.text.lines) {
		if l.text != "" && l.indent() == 0 && l.text[0] != '#' {
			return l
		}
	}
	return f.heading
}

func (f *fragment) endsInSecret() bool {
	if len(f.root.kids) == 0 {
		return f.ofSecret
	}
	last := f.root.kids[len(f.root.kids)-1]
	return isSecretManifest(last) || f.ofSecret && len(f.root.kids) == 1 && !last.has("kind")
}

var setOutside = lazy.Delayed(`(?:TF_VAR_|-var[ =]["']?)([\w-]+)=(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"']+))`)

// scan finds what needs no outline: credentials by their shape, and variables that a script sets.
func (j *judge) scan() {
	text := string(j.text.text)
	found := secrets.Find(j.file, text)
	for _, m := range setOutside.FindAllStringSubmatchIndex(text, -1) {
		if start := max(m[4], m[6], m[8]); j.names["var."+text[m[2]:m[3]]] && text[start] != '$' && text[start] != '*' {
			found = append(found, secrets.Span{Start: start, End: max(m[5], m[7], m[9]), Why: secrets.Marked})
		}
	}
	for _, s := range found {
		pieces := j.text.pieces(s.Start, s.End)
		if text[s.Start] == '*' && !strings.HasPrefix(pieces[0].text, "*") {
			continue // an expression, which was blanked
		}
		for _, piece := range pieces {
			if s.Why != secrets.ByName || !strings.Contains(piece.text, "${") || !j.maskTemplate(piece, "", s.Why) {
				j.place(piece, s.Why)
			}
		}
	}
	for _, s := range secrets.Find(j.file, j.heading.text) { // a line of the file, like any other
		if piece := j.heading.text[s.Start:s.End]; j.language == yaml || strings.Contains(j.heading.text[:s.Start], `"`) {
			j.place(line{piece, j.heading.at + s.Start}, s.Why)
		}
	}
}
