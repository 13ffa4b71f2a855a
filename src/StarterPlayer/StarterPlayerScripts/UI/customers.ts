import { tr } from "client/State/language";
import { CUSTOMER_NAMES } from "shared/Config/Customers";
import { customerNames } from "shared/Locale/names";
import type { OrderSpec } from "shared/Types";
import { customerIcons } from "./icons";

type Who = Pick<OrderSpec, "customerType" | "look">;

/** In the order of CUSTOMER_NAMES. */
const FACES = ["👧", "👱", "👩", "👦", "👧", "👦", "👩", "👨", "🧕", "🤠", "👸", "👦"];

export function faceOf({ customerType, look }: Who): string {
	return customerType === "normal" ? FACES[look % FACES.size()] : customerIcons[customerType];
}

export function nameOf({ customerType, look }: Who): string {
	return customerType === "normal" ? CUSTOMER_NAMES[look % CUSTOMER_NAMES.size()] : tr(customerNames[customerType]);
}
