export type StoredSave = Readonly<Record<string, unknown>>;

/** Takes a save to the next schema. A key that is merely new needs none: it comes from the template. */
export type Migration = (save: StoredSave) => StoredSave;

/** The first takes schema 1 to 2, and so on. Add one whenever SCHEMA goes up, and never edit one that has shipped. */
export const MIGRATIONS: readonly Migration[] = [];

export function migrate(save: StoredSave, schema: number, migrations: readonly Migration[]): StoredSave {
	let current = save;
	for (const from of $range(schema, migrations.size()))
		current = { ...migrations[from - 1](current), schema: from + 1 };
	return current;
}
