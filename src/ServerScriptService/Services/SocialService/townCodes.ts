import { DataStoreService, TeleportService } from "@rbxts/services";
import { t } from "@rbxts/t";
import { unixTime } from "shared/Clock";
import { PrivateTowns } from "shared/Config/Social";
import { drawTownCode } from "shared/Rules/townCode";

// Everything here yields, and throws when Roblox fails. A record names no player, so there is nothing to erase.

const isTown = t.interface({ accessCode: t.string, serverId: t.string, expiresAt: t.number });
export type Town = t.static<typeof isTown>;

const random = new Random();

function store(): DataStore {
	return DataStoreService.GetDataStore(PrivateTowns.store);
}

/** Stores what `change` returns, and says whether it returned anything. */
function update(code: string, change: (town: Town | undefined) => Omit<Town, "expiresAt"> | undefined): boolean {
	const [stored] = store().UpdateAsync(code, (value: unknown) => {
		const town = change(isTown(value) ? value : undefined);
		return $tuple(town && { ...town, expiresAt: unixTime() + PrivateTowns.lifetimeSec });
	});
	return stored !== undefined;
}

export function hasExpired(town: Town): boolean {
	return town.expiresAt <= unixTime();
}

/** Reserves a server, and gives it a code that no living town has. */
export function foundTown(): { readonly code: string; readonly accessCode: string } {
	const [accessCode, serverId] = TeleportService.ReserveServerAsync(game.PlaceId) as LuaTuple<[string, string]>;
	for (const _ of $range(1, PrivateTowns.codeTries)) {
		const code = drawTownCode(random);
		const isOurs = update(code, (town) => (town && !hasExpired(town) ? undefined : { accessCode, serverId }));
		if (isOurs) return { code, accessCode };
	}
	error("Every code that was drawn is taken");
}

export function findTown(code: string): Town | undefined {
	const [value] = store().GetAsync(code);
	return isTown(value) ? value : undefined;
}

/** Keeps a code alive if it is this server's, and says whether it is. */
export function renewCode(code: string): boolean {
	return update(code, (town) => (town?.serverId === game.PrivateServerId ? town : undefined));
}
