-- What a person's last run of a cell showed. Its attempt holds the same verdict without the output.
CREATE TABLE outputs (
    attempt_id BIGINT PRIMARY KEY REFERENCES attempts (id) ON DELETE CASCADE,
    verdict    BYTEA NOT NULL
);
