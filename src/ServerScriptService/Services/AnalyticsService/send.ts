import { AnalyticsService, HttpService, RunService } from "@rbxts/services";
import type { AnalyticsEvent } from "./Outgoing";

const { IAP, TimedReward, Gameplay, Shop } = Enum.AnalyticsEconomyTransactionType;

/** By the first word of the SKU. Any other source is gameplay, and any other sink is a shop. */
const TRANSACTION_TYPES: Readonly<Partial<Record<string, Enum.AnalyticsEconomyTransactionType>>> = {
	product: IAP,
	login: TimedReward,
	tipJar: TimedReward,
};

function customFields([first, second, third]: readonly string[] = []): object {
	return { CustomField01: first, CustomField02: second, CustomField03: third };
}

export function send(player: Player, event: AnalyticsEvent): void {
	// Roblox records nothing from Studio.
	if (RunService.IsStudio()) return print(`[Analytics] ${player.Name} ${HttpService.JSONEncode(event)}`);

	switch (event.kind) {
		case "funnel":
			return AnalyticsService.LogOnboardingFunnelStepEvent(player, event.step, event.name);
		case "custom":
			return AnalyticsService.LogCustomEvent(player, event.name, event.value, customFields(event.fields));
		case "progression": {
			const status = Enum.AnalyticsProgressionType.Complete;
			return AnalyticsService.LogProgressionEvent(
				player,
				"level_up",
				status,
				event.level,
				`Level ${event.level}`,
				customFields(event.fields),
			);
		}
		case "economy": {
			const { currency, change, balance, sku } = event;
			const flow = change > 0 ? Enum.AnalyticsEconomyFlowType.Source : Enum.AnalyticsEconomyFlowType.Sink;
			const transaction = TRANSACTION_TYPES[sku.split(".")[0]] ?? (change > 0 ? Gameplay : Shop);
			return AnalyticsService.LogEconomyEvent(
				player,
				flow,
				currency,
				math.abs(change),
				balance,
				transaction.Name,
				sku,
			);
		}
	}
}
