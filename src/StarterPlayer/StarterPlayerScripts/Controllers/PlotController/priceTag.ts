import { tr } from "client/State/language";
import { Tycoon, type TycoonId } from "shared/Config/Tycoon";
import { tycoonNames } from "shared/Locale/names";
import { plotText } from "shared/Locale/plot";
import { INK, textLine } from "./worldText";

const READING_DISTANCE = 45;

/** An item's name, price and level, to float over its pad. */
export function priceTag(id: TycoonId, isOnOffer: boolean): BillboardGui {
	const { cash, unlockLevel } = Tycoon.byId[id];
	const tag = new Instance("BillboardGui");
	tag.Name = "PriceTag";
	tag.Size = UDim2.fromScale(4.6, 1.8);
	tag.StudsOffsetWorldSpace = new Vector3(3.6, 0, 0);
	tag.MaxDistance = READING_DISTANCE;
	tag.LightInfluence = 0;
	tag.ZIndexBehavior = Enum.ZIndexBehavior.Sibling;

	const card = new Instance("Frame");
	card.Position = UDim2.fromScale(0.03, 0.06);
	card.Size = UDim2.fromScale(0.94, 0.88);
	card.BackgroundColor3 = Color3.fromHex(isOnOffer ? "FFD23F" : "DCEEFF");
	card.Parent = tag;
	const corner = new Instance("UICorner");
	corner.CornerRadius = new UDim(0.3, 0);
	corner.Parent = card;
	const outline = new Instance("UIStroke");
	outline.Color = INK;
	outline.Thickness = 2;
	outline.Parent = card;

	const level = tr(plotText.level, { level: unlockLevel });
	textLine(card, "Item", 0.06, 0.48).Text = tr(tycoonNames[id]);
	textLine(card, "Terms", 0.54, 0.38).Text = `💵 ${cash}  ${isOnOffer ? "⭐" : "🔒"} ${level}`;
	return tag;
}
