package draft

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/terraform"
)

// piece is one plan of a file, as a file of its own.
type piece struct {
	label string
	data  []byte
	plan  *plan.Plan
}

// split cuts a redacted file into its plans, and proves that each reads as it did.
func split(data []byte, plans []*plan.Plan) ([]piece, error) {
	if len(plans) == 1 {
		return []piece{{data: data, plan: plans[0]}}, nil
	}
	var pieces []piece
	for _, p := range plans {
		if p.Format != terraform.JSON {
			var text bytes.Buffer
			for _, line := range p.Lines {
				text.WriteString(line.Text + "\n")
			}
			pieces = append(pieces, piece{label: p.Label, data: text.Bytes()})
		}
	}
	if len(pieces) < len(plans) {
		pieces = append(pieces, documents(data)...)
	}
	errTangled := fmt.Errorf("its %d plans could not be told apart; save each to a file of its own", len(plans))
	changes := 0
	for i := range pieces {
		read, err := plan.Parse(pieces[i].data)
		if err != nil || len(read) != 1 {
			return nil, errTangled
		}
		pieces[i].plan, changes = read[0], changes+len(read[0].Changes)
	}
	for _, p := range plans {
		changes -= len(p.Changes)
	}
	if len(pieces) != len(plans) || changes != 0 {
		return nil, errTangled
	}
	return pieces, nil
}

// documents finds the JSON plans and the event streams in a redacted file, where each starts a line, after any [label].
func documents(data []byte) (pieces []piece) {
	streams := map[string]int{}
	for len(data) > 0 {
		line, rest, _ := bytes.Cut(data, []byte("\n"))
		label, start := "", 0
		if before, _, ok := bytes.Cut(line, []byte("] ")); ok && line[0] == '[' {
			label, start = string(before[1:]), len(before)+2
		}
		var head struct {
			Level string `json:"@level"`
			Type  any    `json:"type"`
		}
		decoder := json.NewDecoder(bytes.NewReader(data[start:]))
		if !bytes.HasPrefix(line[start:], []byte("{")) || decoder.Decode(&head) != nil {
			data = rest
			continue
		}
		end := start + int(decoder.InputOffset())
		at, open := streams[label]
		if !open || head.Level == "" || head.Type == "version" {
			at, pieces = len(pieces), append(pieces, piece{label: label})
		}
		if head.Level != "" {
			streams[label] = at
		}
		pieces[at].data, data = append(append(pieces[at].data, data[start:end]...), '\n'), data[end:]
	}
	return pieces
}
