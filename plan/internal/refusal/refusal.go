// Package refusal says what a file that is no plan is, and how to make one.
package refusal

import (
	"bytes"
	"errors"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"
)

// MakePlan is the advice that ends a refusal.
const MakePlan = "run `terraform plan -out=tfplan`, then `terraform show -json tfplan > plan.json` (or the same with tofu)"

// NotAPlan refuses a file as something else, such as "a state file".
func NotAPlan(what string) error {
	return errors.New("this is " + what + ", not a plan: " + MakePlan)
}

// The refusals that readers share.
var (
	errEmpty           = errors.New("this file is empty: " + MakePlan)
	errBinaryPlan      = errors.New("this is a zip archive, as a saved binary plan is: run `terraform show -json FILE > plan.json` (or the same with tofu) in the folder where it was made")
	ErrState           = NotAPlan("a state file")
	ErrOtherJSON       = NotAPlan("JSON of some other kind")
	ErrBrokenJSON      = errors.New("this JSON is cut short or damaged: make it again with `terraform show -json tfplan > plan.json`")
	ErrAnsibleCallback = errors.New("this is Ansible's JSON or brief output, not its log: run `ansible-playbook --check --diff` with the default callback")
	errUnknown         = errors.New("this text holds no Terraform, OpenTofu, Ansible or Joomiz plan: save the whole output of `terraform plan -no-color`, `ansible-playbook --check --diff` or `joomiz plan`")
)

// Binary refuses a file that was no text before it was decoded.
func Binary(text []byte) error {
	switch {
	case bytes.HasPrefix(text, []byte("PK\x03\x04")), bytes.HasPrefix(text, []byte("tfplan\x02")):
		return errBinaryPlan
	case bytes.HasPrefix(text, []byte("\x1f\ufffd")): // gzip's second byte is not UTF-8
		return errors.New("this file is compressed: unpack it with `gunzip` first")
	case bytes.IndexByte(text[:min(len(text), 1024)], 0) >= 0:
		return NotAPlan("a binary file, or UTF-16 text without its byte-order mark")
	}
	return nil
}

var (
	stateHeader  = lazy.Delayed(`^# \S+\.\S.*:$`)
	ansibleBrief = lazy.Delayed(`^\S+ \| (?:SUCCESS|CHANGED|FAILED|UNREACHABLE)\b`)
	hclBlock     = lazy.Delayed(`^\s*(?:(?:resource|data|module|provider|variable|output) +"[^"]+".*|terraform *|locals *)\{`)
)

// Text says what text that holds no plan is.
func Text(lines []string) error {
	refusal := errEmpty
	for _, line := range lines {
		line = line[:min(len(line), 512)]
		switch {
		case strings.HasPrefix(line, "diff --git "), strings.HasPrefix(line, "@@ -"):
			return NotAPlan("a diff of source code")
		case ansibleBrief.MatchString(line):
			return ErrAnsibleCallback
		case stateHeader.MatchString(line), strings.HasPrefix(line, "The state file is empty"):
			return NotAPlan("a state file as `terraform show` prints it")
		case hclBlock.MatchString(line):
			return NotAPlan("Terraform source code")
		case strings.Contains(line, "has been successfully initialized"), strings.Contains(line, ": Refreshing state..."):
			refusal = NotAPlan("a log that stops before planning ends")
		case errors.Is(refusal, errEmpty) && strings.TrimSpace(line) != "":
			refusal = errUnknown
		}
	}
	return refusal
}
