import { z } from 'zod';
import { LOCATION_IDS, type Wounds } from '../rules/index.js';

export const locationSchema = z.enum(LOCATION_IDS);

export const woundsSchema: z.ZodType<Wounds> = z.object({
  total: z.int(),
  locations: z.partialRecord(locationSchema, z.int()),
  shock: z.array(locationSchema),
  severed: z.array(locationSchema),
  dead: z.boolean(),
});
