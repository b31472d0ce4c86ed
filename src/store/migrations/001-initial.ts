import type { ColumnDefinitionBuilder, Kysely, SqlBool } from 'kysely';
import { sql } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().primaryKey();
const character = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('characters.id').onDelete('cascade');

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const index = (table: string, ...columns: string[]): ReturnType<typeof schema.createIndex> =>
    schema
      .createIndex([table, ...columns].join('_'))
      .on(table)
      .columns(columns);
  const whereSet = (table: string, column: string): ReturnType<typeof schema.createIndex> =>
    index(table, column).where(sql<SqlBool>`${sql.ref(column)} is not null`);

  const statements = [
    schema
      .createTable('characters')
      .addColumn('id', 'text', key)
      .addColumn('user_id', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('name_key', 'text', required)
      .addColumn('fighting_in', 'text')
      .addColumn('chosen_at', 'bigint', required)
      .addColumn('wounds', 'text', required)
      .addColumn('habits', 'text', required)
      .addColumn('sheet', 'text', required),
    index('characters', 'user_id', 'name_key').unique(),
    whereSet('characters', 'fighting_in'),

    schema
      .createTable('active_characters')
      .addColumn('user_id', 'text', required)
      .addColumn('scope', 'text', required)
      .addColumn('character_id', 'text', character)
      .addPrimaryKeyConstraint('active_characters_key', ['user_id', 'scope']),
    index('active_characters', 'character_id'),

    schema
      .createTable('tables')
      .addColumn('id', 'text', key)
      .addColumn('gm_id', 'text')
      .addColumn('rules', 'text', required),
    whereSet('tables', 'gm_id'),

    schema
      .createTable('party_members')
      .addColumn('table_id', 'text', required)
      .addColumn('user_id', 'text', required)
      .addColumn('character_id', 'text', character)
      .addPrimaryKeyConstraint('party_members_key', ['table_id', 'user_id']),
    index('party_members', 'character_id'),

    schema
      .createTable('stuck_weapons')
      .addColumn('user_id', 'text', required)
      .addColumn('table_id', 'text', required)
      .addColumn('weapons', 'text', required)
      .addColumn('updated_at', 'bigint', required)
      .addPrimaryKeyConstraint('stuck_weapons_key', ['user_id', 'table_id']),

    schema
      .createTable('pending_imports')
      .addColumn('user_id', 'text', key)
      .addColumn('id', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('draft', 'text', required),

    schema
      .createTable('fights')
      .addColumn('channel_id', 'text', key)
      .addColumn('fight_id', 'text', required)
      .addColumn('ended_at', 'bigint')
      .addColumn('state', 'text', required),

    schema
      .createTable('fight_steps')
      .addColumn('channel_id', 'text', (column) =>
        column.notNull().references('fights.channel_id').onDelete('cascade'),
      )
      .addColumn('step', 'integer', required)
      .addColumn('journal_id', 'text', required)
      .addColumn('user_id', 'text')
      .addColumn('summary', 'text', required)
      .addColumn('undo', 'text', required)
      .addPrimaryKeyConstraint('fight_steps_key', ['channel_id', 'step']),
    index('fight_steps', 'user_id'),

    schema
      .createTable('journal')
      .addColumn('id', 'text', key)
      .addColumn('at', 'bigint', required)
      .addColumn('user_id', 'text', required)
      .addColumn('user_name', 'text', required)
      .addColumn('table_id', 'text', required)
      .addColumn('channel_id', 'text', required)
      .addColumn('in_private_thread', 'integer', required)
      .addColumn('visibility', 'text', required)
      .addColumn('gm_id', 'text')
      .addColumn('fight_id', 'text')
      .addColumn('revealed_at', 'bigint')
      .addColumn('repeated_at', 'bigint')
      .addColumn('undone_at', 'bigint')
      .addColumn('throws', 'text')
      .addColumn('record', 'text'),
    index('journal', 'table_id', 'at'),
    index('journal', 'user_id'),
    index('journal', 'at'),
    whereSet('journal', 'gm_id'),
  ];
  for (const statement of statements) await statement.execute();
}
