package plan

import (
	"context"
	"fmt"
	"strings"

	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform"
)

// Piece is one plan of a file, as a file of its own.
type Piece struct {
	Label string // empty if the file has no other
	Data  []byte
	Plan  *Plan
}

// Split cuts a redacted file into its plans, and proves that each reads as it did.
func Split(ctx context.Context, redacted []byte, plans []*Plan) ([]Piece, error) {
	if len(plans) == 1 {
		return []Piece{{Data: redacted, Plan: plans[0]}}, nil
	}
	var pieces []Piece
	changes := 0
	for _, p := range plans {
		if changes += len(p.Changes); !FormatOf(p.Format).IsJSON {
			pieces = append(pieces, Piece{Label: p.Label, Data: []byte(strings.Join(model.Texts(p.Lines), "\n") + "\n")})
		}
	}
	if len(pieces) < len(plans) {
		labels, files := terraform.CutDocuments(redacted)
		for i, file := range files {
			pieces = append(pieces, Piece{Label: labels[i], Data: file})
		}
	}
	errTangled := fmt.Errorf("its %d plans could not be told apart; save each to a file of its own", len(plans))
	for i := range pieces {
		read, err := ParseText(ctx, pieces[i].Data)
		if err != nil || len(read) != 1 {
			return nil, errTangled
		}
		pieces[i].Plan, changes = read[0], changes-len(read[0].Changes)
	}
	if len(pieces) != len(plans) || changes != 0 {
		return nil, errTangled
	}
	return pieces, nil
}
