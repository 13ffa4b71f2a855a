/** A config table: its rows in the order written, and a look-up by id. */
export interface Catalog<Row extends { readonly id: string }> {
	readonly all: readonly Row[];
	readonly ids: readonly Row["id"][];
	readonly byId: Readonly<Record<Row["id"], Row>>;
	readonly has: (value: unknown) => value is Row["id"];
}

export function catalog<Row extends { readonly id: string }>(rows: readonly Row[]): Catalog<Row> {
	const byId: Record<string, Row> = {};
	for (const row of rows) {
		assert(!(row.id in byId), `Config id "${row.id}" is used twice`);
		byId[row.id] = row;
	}
	return {
		all: rows,
		ids: rows.map((row) => row.id),
		byId: byId as Record<Row["id"], Row>,
		has: (value): value is Row["id"] => typeIs(value, "string") && value in byId,
	};
}
