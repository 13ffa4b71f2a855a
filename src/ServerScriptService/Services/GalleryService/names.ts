import { Players, UserService } from "@rbxts/services";
import { ask, attempt } from "./stores";

const MOST_REMEMBERED = 2000;

/** No store holds a name, so one that Roblox has changed or moderated is never shown. */
const names = new Map<number, string>();

/** Yields. A name that does not come stays blank, and blocks nothing. */
export function learnNames(userIds: readonly number[]): void {
	if (names.size() > MOST_REMEMBERED) names.clear();
	const unknown = [...new Set(userIds)].filter((userId) => nameOf(userId) === "" && userId > 0);
	if (unknown.isEmpty()) return;
	attempt(() => {
		for (const { Id, DisplayName } of ask(() => UserService.GetUserInfosByUserIdsAsync(unknown))) {
			names.set(Id, DisplayName);
		}
	});
}

export function nameOf(userId: number): string {
	return Players.GetPlayerByUserId(userId)?.DisplayName ?? names.get(userId) ?? "";
}
