import type { KickReason } from "shared/Locale/kicks";
import { wholeNumber } from "shared/Remotes/checks";
import { type Migration, migrate, type StoredSave } from "./migrations";
import { isWellFormed, unplayableKeys } from "./schema";

/** The part of a ProfileStore profile that an upgrade works on. */
export interface Upgradable {
	Data: object;
	/** A deep copy of `Data` as it was loaded. */
	readonly LastSavedData: object;
	Reconcile(): void;
}

export interface SaveProblem {
	readonly reason: Extract<KickReason, "newerSave" | "damagedSave">;
	/** For the server's log. */
	readonly detail: string;
}

function tryUpgrade(profile: Upgradable, migrations: readonly Migration[]): SaveProblem | undefined {
	const stored = profile.Data as StoredSave;
	const { schema } = stored;
	if (!wholeNumber(1, math.huge)(schema)) return { reason: "damagedSave", detail: `its schema is ${schema}` };
	if (schema > migrations.size() + 1) return { reason: "newerSave", detail: `its schema is ${schema}` };

	const [ok, migrated] = pcall(migrate, stored, schema, migrations);
	if (!ok) return { reason: "damagedSave", detail: `a migration threw ${migrated}` };
	profile.Data = migrated;
	// Only now, or a key that a migration renames would already have the template's value.
	profile.Reconcile();

	const keys = unplayableKeys(profile.Data).join();
	if (keys === "") return undefined;
	// A new sticker or colour does not raise the schema, so during an update an old server can meet one.
	if (isWellFormed(profile.Data)) return { reason: "newerSave", detail: `it has unknown ids in ${keys}` };
	return { reason: "damagedSave", detail: `it has bad values in ${keys}` };
}

/** Brings a loaded profile to the current schema, or leaves it exactly as it was stored and says why. */
export function upgrade(profile: Upgradable, migrations: readonly Migration[]): SaveProblem | undefined {
	const problem = tryUpgrade(profile, migrations);
	if (problem) profile.Data = profile.LastSavedData;
	return problem;
}
