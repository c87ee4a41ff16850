// Package datasets holds the built-in plans, and loads any folder laid out as they are.
package datasets

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"errors"
	"io/fs"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/planschool/planschool/datasets/contentfile"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/redact"
)

//go:embed plans
var builtin embed.FS

// maxPlan is the size of the largest plan in a dataset, in bytes.
const maxPlan = 64 << 20

var validName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]*$`)

// Origin says how a dataset's plan came to be.
type Origin string

// The origins.
const (
	Recorded Origin = "recorded" // by a real tool, against what it had really applied
	Offline  Origin = "offline"  // by a real tool and provider, against an invented state
	Written  Origin = "written"  // by us, in the tool's layout
	Uploaded Origin = "uploaded" // by an instructor
	Dealt    Origin = "dealt"    // for a drill, from parts of recorded plans
)

// About is a dataset's dataset.yaml.
type About struct {
	Title       string `yaml:"title"`
	Description string `yaml:"description,omitempty"` // Markdown
	Number      int    `yaml:"number,omitempty"`      // the pull request's
	Origin      Origin `yaml:"origin,omitempty"`
	Tool        string `yaml:"tool,omitempty"`
	// Unlisted keeps a plan off the site, as a hidden test or an answer must be.
	Unlisted bool `yaml:"unlisted,omitempty"`
	// MadeUpSecrets shows the files as they are, since their secrets are there to be found.
	MadeUpSecrets bool `yaml:"made_up_secrets,omitempty"`
}

// Dataset is a plan with the pull request that it came from.
type Dataset struct {
	About
	ID     string // group/name
	Digest string // changes when the plan or its title does

	Diff string
	JSON []byte // nil if there is only text
	Text []byte // nil if there is only JSON

	Plan    *plan.Plan // read from the JSON if there is any
	Printed *plan.Plan // the reading that has Lines, which are ours if Text is nil

	// Leaks says where its files have secrets. All that is above has masks in their place.
	Leaks []error

	found, foundInText       sync.Once
	findings, findingsInText []hazard.Finding

	redacting sync.Once
	redacted  *plan.Plan
	excerpts  model.Excerpts
}

// Findings gives the plan's hazards, worst first. Callers share the slice.
func (d *Dataset) Findings() []hazard.Finding {
	d.found.Do(func() { d.findings = d.Plan.Findings() })
	return d.findings
}

// PrintedFindings gives those that Printed shows, since a text leaves out some of what its JSON has.
func (d *Dataset) PrintedFindings() []hazard.Finding {
	if d.Printed == d.Plan {
		return d.Findings()
	}
	d.foundInText.Do(func() { d.findingsInText = d.Printed.Findings() })
	return d.findingsInText
}

// Redacted gives the plan and its resources' JSON as a page shows them, with even
// made-up secrets masked. It gives Plan alone if there is no JSON that can be masked.
func (d *Dataset) Redacted() (*plan.Plan, model.Excerpts) {
	d.redacting.Do(func() {
		d.redacted = d.Plan
		if r, err := plan.Redact(d.JSON); err == nil {
			d.redacted, d.excerpts = r.Plans[0], r.Excerpts()[0]
		}
	})
	return d.redacted, d.excerpts
}

// Builtin loads the embedded datasets, which are grouped by tool.
// A test searches them for secrets, so that each start need not.
func Builtin() ([]*Dataset, error) {
	root := contentfile.Dir{FS: builtin, Name: "datasets"}.Sub("plans")
	tools, err := root.List()
	if err != nil {
		return nil, err
	}
	var all []*Dataset
	for _, tool := range tools {
		group, err := load(root.Sub(tool.Name()), tool.Name(), false)
		if err != nil {
			return nil, err
		}
		all = append(all, group...)
	}
	return all, nil
}

// Load reads each folder of fsys as the dataset group/FOLDER, with its secrets
// masked. Errors call fsys by name, and come with the datasets that did load.
func Load(fsys fs.FS, name, group string) ([]*Dataset, error) {
	return load(contentfile.Dir{FS: fsys, Name: name}, group, true)
}

func load(dir contentfile.Dir, group string, masking bool) ([]*Dataset, error) {
	entries, err := dir.List()
	if err != nil {
		return nil, err
	}
	loaded, mistakes := make([]*Dataset, len(entries)), make([]error, len(entries))
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0)) // looking for secrets takes longer than reading
	for i, entry := range entries {
		if !entry.IsDir() || !validName.MatchString(entry.Name()) {
			mistakes[i] = dir.Errorf(entry.Name(), 0,
				"each plan needs a folder named with letters, digits and dashes, which holds dataset.yaml and plan.json or plan.txt")
			continue
		}
		readers.Go(func() error {
			dataset := &Dataset{ID: group + "/" + entry.Name()}
			if mistakes[i] = dataset.read(dir.Sub(entry.Name()), masking); mistakes[i] == nil {
				loaded[i] = dataset
			}
			return nil
		})
	}
	_ = readers.Wait() // each keeps its own mistake
	return slices.DeleteFunc(loaded, func(d *Dataset) bool { return d == nil }), errors.Join(mistakes...)
}

func (d *Dataset) read(dir contentfile.Dir, masking bool) (err error) {
	if d.About, err = readAbout(dir); err != nil {
		return err
	}
	files, err := ReadBundle(dir)
	if err != nil {
		return err
	}
	if err := d.parse(dir, files); err != nil {
		return err
	}
	if masking && !d.MadeUpSecrets {
		if err := d.mask(dir, files); err != nil {
			return err
		}
	}
	switch {
	case d.Plan == nil && d.Printed == nil:
		return dir.Errorf(".", 0, "this dataset has no plan; add plan.json or plan.txt")
	case d.Plan == nil:
		d.Plan = d.Printed
	case d.Printed == nil:
		d.Printed = d.Plan.Printed()
	}

	digest := sha256.New()
	for _, part := range [][]byte{d.JSON, d.Text, []byte(d.Title)} {
		digest.Write(part)
	}
	d.Digest = hex.EncodeToString(digest.Sum(nil))
	return nil
}

func readAbout(dir contentfile.Dir) (About, error) {
	const name = "dataset.yaml"
	about := About{Origin: Uploaded}
	file, err := dir.Read(name, contentfile.MaxText)
	if err != nil {
		return about, err
	}
	if err := contentfile.Decode(file, &about); err != nil {
		return about, dir.YAMLError(name, err)
	}
	if strings.TrimSpace(about.Title) == "" {
		return about, dir.Errorf(name, contentfile.LineOf(file, "title"), "give the dataset a title")
	}
	switch about.Origin = Origin(strings.ToLower(string(about.Origin))); about.Origin {
	case Recorded, Offline, Written, Uploaded:
		return about, nil
	default:
		return about, dir.Errorf(name, contentfile.LineOf(file, "origin"), "origin is recorded, offline, written or uploaded")
	}
}

// FileNames are those of a dataset's parts.
var FileNames = [...]string{redact.JSONPart: "plan.json", redact.TextPart: "plan.txt", redact.DiffPart: "change.diff"}

// ReadBundle reads a dataset's plan and diff as they are, secrets and all.
func ReadBundle(dir contentfile.Dir) (files redact.Bundle, err error) {
	var failures [3]error
	files.JSON, failures[0] = dir.ReadIfPresent(FileNames[redact.JSONPart], maxPlan)
	files.Text, failures[1] = dir.ReadIfPresent(FileNames[redact.TextPart], maxPlan)
	files.Diff, failures[2] = dir.ReadIfPresent(FileNames[redact.DiffPart], contentfile.MaxText)
	return files, errors.Join(failures[:]...)
}

func (d *Dataset) parse(dir contentfile.Dir, files redact.Bundle) (err error) {
	d.JSON, d.Text, d.Diff = files.JSON, files.Text, string(files.Diff)
	if d.Plan, err = parsePlan(dir, FileNames[redact.JSONPart], d.JSON); err != nil {
		return err
	}
	d.Printed, err = parsePlan(dir, FileNames[redact.TextPart], d.Text)
	return err
}

func parsePlan(dir contentfile.Dir, name string, file []byte) (*plan.Plan, error) {
	if file == nil {
		return nil, nil
	}
	plans, err := plan.ParseText(file)
	if err != nil {
		return nil, dir.Errorf(name, 0, "%v", err)
	}
	if len(plans) != 1 {
		return nil, dir.Errorf(name, 0, "this file holds %d plans; give each a dataset of its own", len(plans))
	}
	return plans[0], nil
}
