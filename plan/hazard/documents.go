package hazard

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"
	"go.yaml.in/yaml/v3"

	"github.com/planschool/planschool/plan/model"
)

// leaves are one side's values inside documents, by path.
type leaves map[string]leaf

type leaf struct{ text, holder, key string }

// addPair files the value at index i under the name in its block, on each side that has one.
func (s subject) addPair(pairs *[2]leaves, i int, d *documentRule) (named bool) {
	const mostFields = 6 // between a block's name and its value
	value := &s.Attributes[i]
	block := strings.TrimSuffix(value.Path, ".value")
	for n, side := range []func(*model.Attribute) model.Value{beforeSide, afterSide} {
		for j := i - 1; j >= max(i-mostFields, 0) && side(value).Text != ""; j-- {
			if name := &s.Attributes[j]; name.Path == block+".name" && side(name).Text != "" {
				if pairs[n] == nil {
					pairs[n] = leaves{}
				}
				pairs[n][cmp.Or(d.As, model.WithoutIndexes(block))+"."+side(name).Text] = leaf{text: side(value).Text, holder: value.Path}
				named = true
				break
			}
		}
	}
	return named
}

// documentLeaves reads JSON or YAML. In any other text, a leaf is a line of name=value, or else a whole line, called "line".
func documentLeaves(root, holder, text string) leaves {
	const longest, deepest = 256 << 10, 16
	found := leaves{}
	var walk func(path, key string, node *yaml.Node, depth int)
	walk = func(path, key string, node *yaml.Node, depth int) {
		switch {
		case depth > deepest:
			found[path] = leaf{fmt.Sprint("nested at line ", node.Line), holder, key}
		case node.Kind == yaml.MappingNode && len(node.Content) == 4 && node.Content[0].Value == "name" && node.Content[2].Value == "value":
			name := node.Content[1].Value
			found[model.WithoutIndexes(path)+"."+name[:min(len(name), 64)]] = leaf{node.Content[3].Value, holder, "value"}
		case node.Kind == yaml.MappingNode:
			for i := 0; i+1 < len(node.Content); i += 2 {
				name := node.Content[i].Value
				walk(string(model.AppendKey([]byte(path), name[:min(len(name), 64)])), name, node.Content[i+1], depth+1)
			}
		case node.Kind == yaml.SequenceNode:
			for i, item := range node.Content {
				walk(fmt.Sprintf("%s[%d]", path, i), key, item, depth+1)
			}
		case node.Tag != "!!null":
			found[path] = leaf{node.Value, holder, key}
		}
	}
	if text != "" && !strings.ContainsAny(strings.TrimSpace(text), "\n{[") && !strings.Contains(text, ": ") {
		return leaves{root: {text, holder, ""}}
	}
	var document yaml.Node
	if len(text) <= longest && !strings.Contains(text, "\n---") && yaml.Unmarshal([]byte(text), &document) == nil &&
		len(document.Content) == 1 && document.Content[0].Kind != yaml.ScalarNode {
		walk(root, "", document.Content[0], 0)
		return found
	}
	for i, line := range strings.Split(text, "\n") {
		name, value, assigns := strings.Cut(line, "=")
		if name = strings.TrimSpace(name); assigns && !strings.ContainsAny(name, " #") {
			found[root+"."+name] = leaf{strings.TrimSpace(value), holder, name}
		} else if line = strings.TrimSpace(line); line != "" {
			found[fmt.Sprintf("%s.line[%d]", root, i)] = leaf{line, holder, ""}
		}
	}
	return found
}

func (s subject) compare(before, after leaves) (edits []edit) {
	if len(before)+len(after) == 0 {
		return nil
	}
	paths := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		old, had := before[path]
		now, has := after[path]
		if had && has && old.text == now.text {
			continue
		}
		a := model.Attribute{Path: path, Action: model.Update, Before: model.Value{Kind: model.String, Text: old.text}, After: model.Value{Kind: model.String, Text: now.text}}
		if !had {
			a.Action, a.Before = model.Create, model.Value{}
		} else if !has {
			a.Action, a.After = model.Delete, model.Value{}
		}
		edits = append(edits, edit{a, s.at(model.WithoutIndexes(path)), cmp.Or(now.holder, old.holder), cmp.Or(now.key, old.key)})
	}
	return edits
}

// documentRule is an entry of rules/documents.yaml.
type documentRule struct {
	Types, Paths []string
	Pairs        bool   // the path is the value of a block that also has a name
	Vault        bool   // it is a Vault policy
	As           string // what the rules call it, if not by its own name
}

var vaultStanza = lazy.Delayed(`path\s+"([^"]*)"\s*\{[^}]*?capabilities\s*=\s*\[([^\]]*)\]`)

// vaultLeaves files each path of a Vault policy under each of its capabilities, as in policy.read.
func vaultLeaves(root, holder, text string) leaves {
	found := leaves{}
	for i, stanza := range vaultStanza.FindAllStringSubmatch(text, -1) {
		for capability := range strings.SplitSeq(stanza[2], ",") {
			if name := strings.Trim(capability, "\" \t\n"); model.IsIdentifier(name) {
				found[fmt.Sprintf("%s.%s[%d]", root, name, i)] = leaf{stanza[1], holder, name}
			}
		}
	}
	if len(found) == 0 {
		return documentLeaves(root, holder, text)
	}
	return found
}
